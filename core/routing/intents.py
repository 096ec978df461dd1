"""What a desk can be asked for."""

from typing import Literal

from pydantic import FiniteFloat, model_validator

from core.agents.agent import flow_of
from core.files.shapes import Several
from core.frozen import Frozen
from core.staff.tickets import Priority
from core.text.localized import Localized


class Intent(Frozen):
    """One entry of `intents/*.yaml`, under its name."""

    title: Localized | None = None
    """Its button's label, when the bot asks which of two things was meant."""
    description: str = ""
    """What it covers, for the model tier."""
    group: str | None = None
    """Its sub-router: a text that surely belongs to a group is decided among that group's intents."""
    patterns: Several[str] = ()
    keywords: dict[str, FiniteFloat] = {}
    examples: Several[str] = ()
    handler: Literal["documents", "reply", "small_talk", "staff", "flow"] = "documents"
    scope: Several[str] = ()
    """The documents that answer it: see `Knowledge.search`."""
    prompt: str | None = None
    """A file of `prompts/` that words its answers, in place of the built-in one."""
    reply: str | None = None
    """The wording key that the `reply` and `small_talk` handlers say."""
    flow: str | None = None
    """The flow that serves it. Naming one sets the handler."""
    agent: str | None = None
    """The agent that serves it, in a flow of that one step."""
    with_code: Several[str] = ()
    """What it may become when the message holds a code: a policy question about one's own order is a request."""
    gives_way_to: Several[str] = ()
    """Intents whose request it only explains, as a fault explains a return."""
    team: str | None = None
    """Which of `staff.teams` gets the tickets that come of it."""
    priority: Priority | None = None
    """Of those tickets."""

    @model_validator(mode="before")
    @classmethod
    def _handled_by_its_flow(cls, written: object) -> object:
        if isinstance(written, dict) and "agent" in written:
            if written.keys() & {"flow", "handler"}:
                raise ValueError("name an `agent`, or a `flow` or `handler`, but not both")
            written = written | {"flow": flow_of(str(written["agent"]))}
        if isinstance(written, dict) and (written.get("handler") == "flow" or "flow" in written):
            if not written.get("flow") or written.get("handler", "flow") != "flow":
                raise ValueError("name a `flow`, or another `handler`, but not both")
            return written | {"handler": "flow"}
        return written


class Example(Frozen):
    text: str
    intent: str | None = None
    """None: out of scope."""
