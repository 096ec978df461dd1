"""An agent as a desk declares it."""

from collections.abc import Iterator, Mapping
from typing import Literal, Self

from pydantic import Field, model_validator

from core.files.shapes import Several
from core.frozen import Frozen
from core.values.value import Value

Strategy = Literal["react", "plan", "hybrid", "supervisor", "pipeline", "debate"]

REPLY = "reply_to_agent"
REPLY_VALUE = Value(type="text", ask={"en": "?"})
"""What a task waits for while a question in an agent's own words is open."""
LAST_RESORT = "agents.last_resort"
"""The flow that runs the agent of that setting."""

_OWN_WORK = frozenset({"prompt", "tools", "flows", "documents", "scope", "asks", "steps"})
_KEYS: Mapping[Strategy, frozenset[str]] = {
    "react": _OWN_WORK,
    "plan": _OWN_WORK - {"steps"},
    "hybrid": _OWN_WORK,
    "supervisor": frozenset({"prompt", "agents"}),
    "pipeline": frozenset({"agents"}),
    "debate": frozenset({"prompt", "scope", "views", "options", "decided_by"}),
}


class AgentSettings(Frozen):
    """The `agents` section of `desk.yaml`."""

    last_resort: str | None = None
    """The agent to try when a model is set, and neither an intent nor a document answers."""


class Agent(Frozen):
    """One entry of `agents/*.yaml`, under its name."""

    strategy: Strategy = "react"
    description: str = Field(min_length=1)
    """Its job. It reads this, and so does a supervisor that chooses among specialists."""
    prompt: str | None = None
    """A file of `prompts/`, added to the built-in instruction."""
    tools: Several[str] = ()
    flows: dict[str, str] = {}
    """Those it may hand the request over to, each with what it is for."""
    documents: bool = True
    scope: Several[str] = ()
    asks: bool = True
    """Whether it may put questions in its own words."""
    steps: int = Field(default=5, ge=1, le=12)
    agents: Several[str] = ()
    """A supervisor's specialists, or a pipeline's stages."""
    views: dict[str, str] = {}
    """A debate's sides, each with what it cares about."""
    options: Several[str] = ()
    decided_by: Literal["judge", "vote"] = "judge"

    @model_validator(mode="after")
    def _suits_its_strategy(self) -> Self:
        keys = _KEYS[self.strategy]
        for key in sorted(self.model_fields_set - keys - {"strategy", "description"}):
            raise ValueError(f"`{key}` doesn't apply to the strategy `{self.strategy}`")
        for key in ("agents", "views", "options"):
            if key in keys and len(getattr(self, key)) < 2:
                raise ValueError(f"the strategy `{self.strategy}` needs at least two `{key}`")
        return self


def flow_of(agent: str) -> str:
    """The one-step flow that serves an intent which names this agent."""
    return f"agent {agent}"


def team_of(name: str, agents: Mapping[str, Agent]) -> Iterator[Agent]:
    """The agent, and all that work under it."""
    yield agents[name]
    for member in agents[name].agents:
        yield from team_of(member, agents)
