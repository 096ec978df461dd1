"""The steps of a flow, as a desk file writes them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Discriminator, Field, PositiveFloat, Tag, model_validator

from core.files.shapes import Several
from core.frozen import Frozen
from core.models.model import Role
from core.replies.wording import Phrase
from core.templates import Expression, names_in_expression, names_in_template
from core.tools.shapes import Shape

Sources = dict[str, frozenset[str]]
"""The variables that a step reads, by the key that reads them."""


def _in_expressions(*sources: str | None) -> frozenset[str]:
    return frozenset(name for source in sources if source for name in names_in_expression(source))


def _in_phrase(phrase: Phrase | None) -> frozenset[str]:
    return frozenset(name for text in (phrase or {}).values() for name in names_in_template(text))


class BaseStep(Frozen):
    kind: ClassVar[str]

    name: str | None = Field(default=None, alias="as")
    """Later steps find its output under this name, and `go_to` finds the step."""
    when: Expression | None = None
    version: int = 1
    """Raise it when `takes` or `gives` change: what open tasks stored under the old one is then made again."""
    takes: dict[str, Shape] | None = None
    """All that it sees. Left out, that is the variables which it names."""
    gives: Shape | None = None
    check: Several[Expression] = ()
    """What must hold of its `output`."""
    timeout: PositiveFloat | None = None
    retries: int = Field(default=0, ge=0, le=3)
    fallback: "Steps" = ()
    """Run in its place if it fails. They see why as `failure`."""
    remember: dict[str, Expression] = {}
    forget: Several[str] = ()
    go_to: str | None = None
    end: bool = False

    @property
    def output(self) -> str | None:
        return self.name

    @property
    def children(self) -> "Steps":
        return ()

    def own_sources(self) -> Sources:
        return {}

    @cached_property
    def sources(self) -> Sources:
        return self.own_sources() | {"check": _in_expressions(*self.check) - {"output"}}

    @cached_property
    def inputs(self) -> frozenset[str]:
        return frozenset(self.takes or ()).union(*self.sources.values())

    @cached_property
    def label(self) -> str:
        """Its name in a trace."""
        return f"{self.kind} {self.output}" if self.output else self.kind


class Collect(BaseStep):
    kind: ClassVar[str] = "collect"
    collect: str
    ask: Phrase | None = None
    """In place of the value's own question."""
    optional: bool = False
    """Take it if it was given, and don't ask."""
    in_passing: bool = False
    """Ask once, and let it go if the customer moves on."""

    @property
    def output(self) -> str:
        return self.name or self.collect

    def own_sources(self) -> Sources:
        return {"ask": _in_phrase(self.ask)}


class Call(BaseStep):
    kind: ClassVar[str] = "call"
    call: str
    arguments: dict[str, Expression] = Field(default={}, alias="with")
    confirm: Phrase | None = None
    done: Phrase | None = None
    """These two word a change in place of the tool's own texts. Leaving them out skips nothing."""
    advice: str | None = None
    """A debate whose conclusion staff are shown if the change needs their approval."""

    @property
    def output(self) -> str:
        return self.name or self.call

    def own_sources(self) -> Sources:
        return {
            "with": _in_expressions(*self.arguments.values()),
            "confirm": _in_phrase(self.confirm),
            "done": _in_phrase(self.done) - {"result"},
        }


class Search(BaseStep):
    kind: ClassVar[str] = "search"
    search: Expression
    scope: Expression | None = None
    """Quote the best passage within it, whole, in place of the sentences that answer."""
    quiet: bool = False

    def own_sources(self) -> Sources:
        return {"search": _in_expressions(self.search), "scope": _in_expressions(self.scope)}


class AskModel(BaseStep):
    kind: ClassVar[str] = "model"
    model: str
    """A file of `prompts/`."""
    role: Role = "small"

    @model_validator(mode="after")
    def _has_schemas(self) -> Self:
        if self.takes is None or not (self.gives and self.gives.fields):
            raise ValueError("a model step needs `takes`, and `gives` with the fields of the answer")
        return self


class Delegate(BaseStep):
    kind: ClassVar[str] = "agent"
    agent: str
    request: Expression | None = None
    """What it is to work on, if not the customer's request."""
    quiet: bool = False
    high_stakes: bool = False
    """Only such a step may hold a debate."""
    fallback: "Steps" = Field(default_factory=lambda: (Search(search="request"),))

    def own_sources(self) -> Sources:
        return {"request": _in_expressions(self.request)}


class Rule(Frozen):
    condition: Expression | None = Field(default=None, alias="if")
    then: str
    because: Several[Expression] = ()
    """Its evidence. Left out, that is what the condition reads."""
    unverified: Several[str] = ()


class Decide(BaseStep):
    kind: ClassVar[str] = "decide"
    decide: tuple[Rule, ...] = Field(min_length=1)

    def own_sources(self) -> Sources:
        return {"decide": _in_expressions(*(part for rule in self.decide for part in (rule.condition, *rule.because)))}


class Pick(BaseStep):
    kind: ClassVar[str] = "pick"
    pick: Expression
    """A list, best first. The first is taken, and the others are there to go back to."""
    else_ask: str
    """The value to ask for anew when none of them holds up."""

    def own_sources(self) -> Sources:
        return {"pick": _in_expressions(self.pick)}


class Let(BaseStep):
    kind: ClassVar[str] = "let"
    let: Expression

    def own_sources(self) -> Sources:
        return {"let": _in_expressions(self.let)}


class Confirm(BaseStep):
    kind: ClassVar[str] = "confirm"
    confirm: Phrase

    def own_sources(self) -> Sources:
        return {"confirm": _in_phrase(self.confirm)}


class Reply(BaseStep):
    kind: ClassVar[str] = "reply"
    reply: Phrase
    details: Phrase | None = None
    outcome: Literal["answered", "no_answer", "refused"] = "answered"
    reword: bool = False
    """Let a model, if there is one, put the same facts more naturally."""

    def own_sources(self) -> Sources:
        return {"reply": _in_phrase(self.reply), "details": _in_phrase(self.details)}


class HandOff(BaseStep):
    kind: ClassVar[str] = "hand_off"
    hand_off: str
    """The reason that staff are shown."""
    priority: Expression | None = None
    note: Phrase | None = None

    def own_sources(self) -> Sources:
        return {"priority": _in_expressions(self.priority), "note": _in_phrase(self.note)}


class SubFlow(BaseStep):
    kind: ClassVar[str] = "flow"
    flow: str
    arguments: dict[str, Expression] = Field(default={}, alias="with")

    def own_sources(self) -> Sources:
        return {"with": _in_expressions(*self.arguments.values())}


class Group(BaseStep):
    kind: ClassVar[str] = "steps"
    steps: "Steps"

    @property
    def children(self) -> "Steps":
        return self.steps


class Parallel(BaseStep):
    kind: ClassVar[str] = "parallel"
    parallel: "Steps"

    @property
    def children(self) -> "Steps":
        return self.parallel


# `call` comes before `confirm`, which is also one of its keys.
_STEPS: tuple[type[BaseStep], ...]
_STEPS = (Collect, Call, Search, AskModel, Decide, Pick, Let, Confirm, Reply, HandOff, SubFlow)
_STEPS += (Delegate, Group, Parallel)
KINDS = tuple(step.kind for step in _STEPS)


def _tag(written: object) -> str | None:
    return next((f"<{kind}>" for kind in KINDS if isinstance(written, dict) and kind in written), None)


Step = Annotated[
    Annotated[Collect, Tag("<collect>")]
    | Annotated[Call, Tag("<call>")]
    | Annotated[Search, Tag("<search>")]
    | Annotated[AskModel, Tag("<model>")]
    | Annotated[Decide, Tag("<decide>")]
    | Annotated[Pick, Tag("<pick>")]
    | Annotated[Let, Tag("<let>")]
    | Annotated[Confirm, Tag("<confirm>")]
    | Annotated[Reply, Tag("<reply>")]
    | Annotated[HandOff, Tag("<hand_off>")]
    | Annotated[SubFlow, Tag("<flow>")]
    | Annotated[Delegate, Tag("<agent>")]
    | Annotated[Group, Tag("<steps>")]
    | Annotated[Parallel, Tag("<parallel>")],
    Discriminator(
        _tag,
        custom_error_type="unknown_step",
        custom_error_message=f"this is no known step. Begin it with one of: {', '.join(KINDS)}",
    ),
]
Steps = tuple[Step, ...]


def every(steps: Steps) -> Iterator[Step]:
    """The steps and all those within them."""
    for step in steps:
        yield step
        yield from every((*step.children, *step.fallback))
