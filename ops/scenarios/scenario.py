"""The schema of the files under `scenarios/`."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, JsonValue, model_validator

from core.base.labels import Outcome
from core.base.schema import Frozen, Several
from core.desk.rollout import Mode
from core.text.language import Language

NONE = "none"
"""The intent name that means that a message is out of scope."""


def _short_for(key: str) -> BeforeValidator:
    return BeforeValidator(lambda written: {key: written} if isinstance(written, str) else written)


class ScenarioCall(Frozen):
    tool: str
    arguments: dict[str, JsonValue] = Field(default={}, alias="with")
    """The arguments that must match. Any others are ignored."""


class Stub(ScenarioCall):
    """The response that the back end is assumed to give to a call."""

    result: JsonValue = None
    declined: str | None = None
    fails: Literal["down", "unclear"] | None = None


class ScenarioTurn(Frozen):
    """One turn of a scenario: its input and the expected results."""

    say: str | None = None
    press: str | None = None
    """The label of a button that was shown."""
    staff: Literal["approve", "reject", "claim", "release", "close", "reopen"] | None = None
    minutes_later: float = Field(default=0, ge=0, le=5_000_000)
    tools: Several[Stub] = ()
    """The stubs that apply from this turn on."""

    intent: Several[str] = ()
    outcome: Several[Outcome] = ()
    """For `intent` and `outcome`, any one of the listed values passes."""
    language: Language | None = None
    says: Several[str] = ()
    never_says: Several[str] = ()
    sources: Several[str] = ()
    calls: Several[Annotated[ScenarioCall, _short_for("tool")]] = ()
    """The calls that must be made. The turn also fails if it makes a change that is not listed."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.say, self.press, self.staff].count(None) != 2:
            raise ValueError("a turn needs exactly one of `say`, `press` and `staff`")
        return self

    @property
    def shown(self) -> str:
        return f"[staff: {self.staff}]" if self.staff else f"[{self.press}]" if self.press else self.say or ""


class Scenario(Frozen):
    name: str
    known_miss: str | None = None
    """The reason why the scenario is known to fail. Its failure is then reported, but does not fail the run."""
    at: datetime | None = None
    proved: Several[str] = ()
    customer: str | None = None
    group: bool = False
    mode: Mode = "auto"
    turns: tuple[ScenarioTurn, ...] = Field(min_length=1)


class RoutingCase(Frozen):
    say: str
    known_miss: str | None = None


class ScenarioFile(Frozen):
    scenarios: tuple[Scenario, ...] = ()
    routing: dict[str, Several[Annotated[RoutingCase, _short_for("say")]]] = {}
    """Texts to route, keyed by the intent that they must get."""
