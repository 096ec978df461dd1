"""The declaration of an agent in a desk's files."""

from collections.abc import Iterator, Mapping
from typing import Literal, Self

from pydantic import Field, model_validator

from core.base.schema import Frozen, Several
from core.desk.values import Value

REPLY = "reply_to_agent"
REPLY_VALUE = Value(type="text", ask={"en": "?"})
"""The value that a task waits for while an agent's own question is open."""
LAST_RESORT = "agents.last_resort"
"""The name of the flow that runs the agent named by the `agents.last_resort` setting."""

_OWN_WORK = frozenset({"prompt", "tools", "flows", "documents", "scope", "asks", "steps"})

Strategy = Literal["react", "plan", "hybrid", "supervisor", "pipeline", "debate"]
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
    """The agent's job. The agent reads this, and so does a supervisor that chooses among specialists."""
    prompt: str | None = None
    """A file of `prompts/`, added to the built-in instruction."""
    tools: Several[str] = ()
    flows: dict[str, str] = {}
    """The flows that the agent may hand the request over to, each with its purpose."""
    documents: bool = True
    scope: Several[str] = ()
    asks: bool = True
    """Whether the agent may ask the customer questions in its own words."""
    steps: int = Field(default=5, ge=1, le=12)
    agents: Several[str] = ()
    """A supervisor's specialists, or a pipeline's stages."""
    views: dict[str, str] = {}
    """The sides of a debate, each with what it cares about."""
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


def team_of(name: str, agents: Mapping[str, Agent]) -> Iterator[Agent]:
    """Yields the agent and, recursively, all the agents under it."""
    yield agents[name]
    for member in agents[name].agents:
        yield from team_of(member, agents)
