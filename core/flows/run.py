"""The state of one run of a flow, and the context that a step's handler gets."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue

from core.base.ids import fingerprint
from core.base.templates import Markdown, evaluate, render
from core.desk.flows.flow import Flow
from core.desk.wording import Phrase
from core.flows.endings import Ending, Failed
from core.flows.reasoning import FlowPath, Reasoning
from core.state.draft import Draft
from core.state.task import Journal, Task
from core.state.turn import Turn
from core.text.language import pick_language
from core.tracing.recorder import OpenStep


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
    handed_over: list[str] = field(default_factory=list)
    """The flows that an agent has passed the request on to."""
    ending: Ending | Failed | None = None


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

    def value_of(self, expression: str) -> Any:
        return evaluate(expression, self.seen)

    def worded(self, phrase: Phrase, **more: object) -> Markdown:
        return Markdown(self._rendered(phrase, more, markdown=True))

    def plain_text(self, phrase: Phrase) -> str:
        return self._rendered(phrase, {}, markdown=False)

    def _rendered(self, phrase: Phrase, more: dict[str, object], *, markdown: bool) -> str:
        known = {"desk": self.turn.label("desk_name"), "language": self.turn.language} | self.seen | more
        return render(pick_language(phrase, self.turn.language), known, markdown=markdown)

    @property
    def mark(self) -> str:
        return fingerprint(self.key, self.seen)

    def say(self, draft: Draft) -> None:
        self.run.drafts[self.mark] = draft.model_copy(update={"evidence": (*draft.evidence, *self.run.evidence)})

    def conclude(self, reasoning: Reasoning) -> None:
        self.span.note(reasoning=reasoning)
        self.run.path.conclude(reasoning)
