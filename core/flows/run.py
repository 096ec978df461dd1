"""The state of one run of a flow, and the context that a step's handler gets."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue

from core.base.ids import fingerprint
from core.base.templates import Markdown, evaluate, render
from core.desk.flows.flow import Flow
from core.desk.flows.steps import Call
from core.desk.wording import Phrase
from core.flows.conditions import EvaluatedCondition, values_for_trace
from core.flows.endings import Ending, Failed
from core.flows.reasoning import FlowPath, Reasoning
from core.state.draft import Draft
from core.state.rows import RowChoice
from core.state.task import Journal, ProposedAction, Task
from core.state.turn import Turn
from core.text.language import pick_language
from core.tracing.recorder import OpenStep


@dataclass(frozen=True)
class LoopItem:
    """The item of a `for_each` whose steps are running. Outside any loop, both fields are empty."""

    key: str = ""
    label: str = ""


@dataclass(frozen=True)
class PlannedChange:
    """A change inside a `for_each`, which waits for the confirmation of them all."""

    step: Call
    context: "StepContext"
    action: ProposedAction
    question: str
    item: LoopItem
    variables: dict[str, JsonValue]


@dataclass
class FlowRun:
    """One run along one path. Its drafts and values reach the conversation only if this run is the one kept."""

    turn: Turn
    task: Task
    flow: Flow
    path: FlowPath
    reports: list[Draft]
    """The reports of changes made. All runs of a turn share this list, since backtracking can't undo a change."""
    drafts: dict[str, Draft] = field(default_factory=dict)
    """The replies so far, each under a fingerprint that is the same whenever a rerun would give the same reply."""
    journal: Journal = field(default_factory=dict)
    evidence: list[str] = field(default_factory=list)
    chances: dict[str, float] = field(default_factory=dict)
    """The probability of each variable whose value is a guess."""
    quotes: dict[str, str | None] = field(default_factory=dict)
    remembered: dict[str, JsonValue] = field(default_factory=dict)
    visits: Counter[str] = field(default_factory=Counter)
    choices: dict[str, RowChoice] = field(default_factory=dict)
    item: LoopItem = LoopItem()
    planned: list[PlannedChange] = field(default_factory=list)
    handed_over: list[str] = field(default_factory=list)
    """The flows that an agent has passed the request on to."""
    conditions: list[EvaluatedCondition] = field(default_factory=list)
    ending: Ending | Failed | None = None

    def holds(self, condition: str, seen: dict[str, Any], step_kind: str) -> bool:
        """Evaluates a condition, and keeps it for the trace."""
        held, values = bool(evaluate(condition, seen)), values_for_trace(condition, seen, self.turn.desk.secrets)
        self.conditions.append(EvaluatedCondition(condition=condition, held=held, step=step_kind, values=values))
        return held


def keys_of(items: Iterable[JsonValue]) -> list[str]:
    """Returns a key for each item that stays the same when others come or go. Equal items are numbered."""
    seen: Counter[str] = Counter()
    keys = []
    for mark in map(fingerprint, items):
        seen[mark] += 1
        keys.append(f"{mark[:12]}.{seen[mark]}")
    return keys


@dataclass(frozen=True)
class StepContext:
    """The context of a running step. `seen` holds the only variables that the step can read."""

    run: FlowRun
    key: str
    seen: dict[str, Any]
    span: OpenStep

    @property
    def turn(self) -> Turn:
        return self.run.turn

    def value_of(self, expression: str, **more: object) -> Any:
        return evaluate(expression, self.seen | more)

    def worded(self, phrase: Phrase, **more: object) -> Markdown:
        return Markdown(self._rendered(phrase, more, markdown=True))

    def plain_text(self, phrase: Phrase, **more: object) -> str:
        return self._rendered(phrase, more, markdown=False)

    def _rendered(self, phrase: Phrase, more: dict[str, object], *, markdown: bool) -> str:
        known = {"desk": self.turn.label("desk_name"), "language": self.turn.language} | self.seen | more
        return render(pick_language(phrase, self.turn.language), known, markdown=markdown)

    @property
    def mark(self) -> str:
        return fingerprint(self.key, self.seen)

    def about_item(self, question: Draft) -> Draft:
        """Names the item that a question inside a `for_each` is about, unless the question does."""
        label = self.run.item.label
        if not label or label in question.text.replace("\\", ""):
            return question
        text = self.turn.desk.wording.say("about_item", self.turn.language, item=label, text=Markdown(question.text))
        return question.model_copy(update={"text": text})

    def say(self, draft: Draft) -> None:
        self.run.drafts[self.mark] = draft.model_copy(update={"evidence": (*draft.evidence, *self.run.evidence)})

    def conclude(self, reasoning: Reasoning) -> None:
        self.span.note(reasoning=reasoning)
        self.run.path.conclude(reasoning)
