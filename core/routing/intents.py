"""Intents, which are the things that a desk can be asked for, and their examples."""

from typing import Literal

from pydantic import FiniteFloat, model_validator

from core.base.labels import Priority, agent_flow_name
from core.base.schema import Frozen, Several
from core.text.language import Localized


class Intent(Frozen):
    """One entry of `intents/*.yaml`, under its name."""

    title: Localized | None = None
    """The label of the intent's button when the bot asks what was meant."""
    description: str = ""
    """A description of what the intent covers, for a model."""
    group: str | None = None
    """The intent's group. A text that surely belongs to a group is routed among that group's intents only."""
    patterns: Several[str] = ()
    keywords: dict[str, FiniteFloat] = {}
    examples: Several[str] = ()
    handler: Literal["documents", "reply", "small_talk", "staff", "flow"] = "documents"
    scope: Several[str] = ()
    """The documents that answer the intent, in the format that `Knowledge.search` describes."""
    prompt: str | None = None
    """The file in `prompts/` that words the intent's answers, in place of the built-in prompt."""
    reply: str | None = None
    """The wording key that the `reply` and `small_talk` handlers say."""
    flow: str | None = None
    """The flow that handles the intent. Naming one also sets `handler`."""
    agent: str | None = None
    """The agent that handles the intent. It runs as a flow with that one step."""
    with_code: Several[str] = ()
    """The intents to use instead when the message has a code, since a question about one's own order is a request."""
    gives_way_to: Several[str] = ()
    """The intents that win over this one when it only gives their reason, as a defect gives the reason for a return."""
    team: str | None = None
    """The team in `staff.teams` that gets this intent's tickets."""
    priority: Priority | None = None
    """The priority of this intent's tickets."""

    @property
    def is_for_complaints(self) -> bool:
        return self.handler == "staff" and self.priority in ("high", "urgent")

    @model_validator(mode="before")
    @classmethod
    def _handled_by_its_flow(cls, written: object) -> object:
        if isinstance(written, dict) and "agent" in written:
            if written.keys() & {"flow", "handler"}:
                raise ValueError("name an `agent`, or a `flow` or `handler`, but not both")
            written = written | {"flow": agent_flow_name(str(written["agent"]))}
        if isinstance(written, dict) and (written.get("handler") == "flow" or "flow" in written):
            if not written.get("flow") or written.get("handler", "flow") != "flow":
                raise ValueError("name a `flow`, or another `handler`, but not both")
            return written | {"handler": "flow"}
        return written


class Example(Frozen):
    text: str
    intent: str | None = None
    """The example's intent, or None if it is out of scope."""
