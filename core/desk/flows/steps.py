"""The kinds of steps that a flow's file can declare."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Discriminator, Field, PositiveFloat, Tag, model_validator

from core.base.schema import Frozen, Several
from core.base.templates import Expression, names_in_expression, names_in_template
from core.desk.tools.shapes import Shape
from core.desk.wording import Phrase
from core.llm.model import Role

Sources = dict[str, frozenset[str]]
"""The variables that a step reads, grouped by the YAML key that reads them."""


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
    """Increase this when `takes` or `gives` change, so that open tasks recompute the output that they stored."""
    takes: dict[str, Shape] | None = None
    """The only variables that the step sees. By default it sees those that it mentions."""
    gives: Shape | None = None
    check: Several[Expression] = ()
    """The conditions that the step's `output` must meet."""
    timeout: PositiveFloat | None = None
    retries: int = Field(default=0, ge=0, le=3)
    fallback: "Steps" = ()
    """The steps to run instead if this one fails. They see the reason as `failure`."""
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
        """The step's name in a trace."""
        return f"{self.kind} {self.output}" if self.output else self.kind


class Collect(BaseStep):
    kind: ClassVar[str] = "collect"
    collect: str
    ask: Phrase | None = None
    """A question that replaces the value's own."""
    optional: bool = False
    """If true, the value is used when the customer gave it, but is never asked for."""
    in_passing: bool = False
    """If true, the question is asked once, and dropped if the customer moves on."""

    @property
    def output(self) -> str:
        return self.name or self.collect

    def own_sources(self) -> Sources:
        return {"ask": _in_phrase(self.ask)}


class ChooseRows(BaseStep):
    kind: ClassVar[str] = "choose"
    choose: Expression
    """The list to choose from. The texts and expressions below see each of its rows as `row`."""
    name: str = Field(alias="as")
    ask: Phrase
    row_label: Phrase = Field(alias="label")
    """What a row is called. The customer's words are matched against this first."""
    details: Phrase | None = None
    """What tells rows with the same label apart."""
    several: bool = False
    optional: bool = False
    """If true, the customer may want none of the rows, and so even a list of one is asked about."""
    price: Expression | None = None
    """The number that "the cheaper one" goes by."""
    listed: Expression | None = None
    """Whether a row is on offer. The others can still be named, so that later steps can say why they won't do."""
    key: Expression = "row"
    """What identifies a row from one turn to the next."""
    ignore: Phrase | None = None
    """Words that don't count in the request, such as those that describe the item to be replaced."""

    def own_sources(self) -> Sources:
        of_row = {"label": _in_phrase(self.row_label), "details": _in_phrase(self.details)}
        of_row |= {key: _in_expressions(getattr(self, key)) for key in ("price", "listed", "key")}
        own = {"choose": _in_expressions(self.choose), "ask": _in_phrase(self.ask), "ignore": _in_phrase(self.ignore)}
        return own | {key: names - {"row"} for key, names in of_row.items()}


class Call(BaseStep):
    kind: ClassVar[str] = "call"
    call: str
    arguments: dict[str, Expression] = Field(default={}, alias="with")
    confirm: Phrase | None = None
    done: Phrase | None = None
    """`confirm` and `done` replace the tool's own texts for a change. Omitting them doesn't skip the confirmation."""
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
    """If set, the step quotes the whole best passage in this scope, instead of only the sentences that answer."""
    quiet: bool = False

    def own_sources(self) -> Sources:
        return {"search": _in_expressions(self.search), "scope": _in_expressions(self.scope)}


class AskModel(BaseStep):
    kind: ClassVar[str] = "model"
    model: str
    """The name of a file in `prompts/`."""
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
    """The request that the agent works on. The default is the customer's."""
    quiet: bool = False
    high_stakes: bool = False
    """This must be true for the step to run a debate."""
    fallback: "Steps" = Field(default_factory=lambda: (Search(search="request"),))

    def own_sources(self) -> Sources:
        return {"request": _in_expressions(self.request)}


class Rule(Frozen):
    condition: Expression | None = Field(default=None, alias="if")
    then: str
    because: Several[Expression] = ()
    """The rule's evidence. The default is the values that its condition reads."""
    unverified: Several[str] = ()


class Decide(BaseStep):
    kind: ClassVar[str] = "decide"
    decide: tuple[Rule, ...] = Field(min_length=1)

    def own_sources(self) -> Sources:
        return {"decide": _in_expressions(*(part for rule in self.decide for part in (rule.condition, *rule.because)))}


class Pick(BaseStep):
    kind: ClassVar[str] = "pick"
    pick: Expression
    """A list with the best item first. The step takes that one, and backtracking may try the others."""
    else_ask: str
    """The value to ask for again if no item leads to a sound conclusion."""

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
    """If true, a model, when one is configured, rewords the same facts more naturally."""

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


class ForEach(BaseStep):
    kind: ClassVar[str] = "for_each"
    for_each: Expression
    each: str = "item"
    """The variable that holds the current item."""
    item_label: Phrase | None = Field(default=None, alias="label")
    """What an item is called in its questions and reports."""
    steps: "Steps"

    @property
    def children(self) -> "Steps":
        return self.steps

    def own_sources(self) -> Sources:
        return {"for_each": _in_expressions(self.for_each), "label": _in_phrase(self.item_label) - {self.each}}


class Jump(BaseStep):
    """A step with nothing but its `go_to` or `end`."""

    kind: ClassVar[str] = "jump"


class Parallel(BaseStep):
    kind: ClassVar[str] = "parallel"
    parallel: "Steps"

    @property
    def children(self) -> "Steps":
        return self.parallel


# `call` must come before `confirm`, because a `call` step may also have a `confirm` key. The same holds for
# `for_each` and `steps`.
_STEPS: tuple[type[BaseStep], ...]
_STEPS = (Collect, Call, Search, AskModel, Decide, Pick, Let, Confirm, Reply, HandOff, SubFlow)
_STEPS += (ChooseRows, ForEach, Delegate, Group, Parallel)
KINDS = tuple(step.kind for step in _STEPS)


def _tag(written: object) -> str | None:
    keys = written.keys() if isinstance(written, dict) else set()
    is_jump = keys & {"end", "go_to"} and keys <= {"as", *BaseStep.model_fields}
    return next((f"<{kind}>" for kind in KINDS if kind in keys), "<jump>" if is_jump else None)


Step = Annotated[
    Annotated[Collect, Tag("<collect>")]
    | Annotated[ChooseRows, Tag("<choose>")]
    | Annotated[ForEach, Tag("<for_each>")]
    | Annotated[Jump, Tag("<jump>")]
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


def all_steps(steps: Steps) -> Iterator[Step]:
    """Yields the steps and, recursively, their children and fallbacks."""
    for step in steps:
        yield step
        yield from all_steps((*step.children, *step.fallback))
