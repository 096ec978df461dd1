"""The state of one run of a flow, and the context that a step's handler gets."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue

from core.context import Turn
from core.flows.endings import Ending, Failed
from core.flows.flow import Flow
from core.flows.reasoning import Path, Reasoning
from core.flows.task import Journal, Task
from core.replies.draft import Draft
from core.replies.wording import Phrase
from core.templates import Markdown, evaluate, render
from core.text.localized import pick
from core.tools.fingerprint import fingerprint
from core.tracing.recorder import OpenStep


@dataclass
class Run:
    """One run along one path. Its drafts and values reach the conversation only if this run is the one kept."""

    turn: Turn
    task: Task
    flow: Flow
    path: Path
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
class Here:
    """The context of a running step. `seen` holds the only variables that the step can read."""

    run: Run
    key: str
    seen: dict[str, Any]
    span: OpenStep

    @property
    def turn(self) -> Turn:
        return self.run.turn

    def value_of(self, expression: str) -> Any:
        return evaluate(expression, self.seen)

    def worded(self, phrase: Phrase, **more: object) -> Markdown:
        known = {"desk": self.turn.label("desk_name"), "language": self.turn.language} | self.seen | more
        return Markdown(render(pick(phrase, self.turn.language), known, markdown=True))

    @property
    def mark(self) -> str:
        return fingerprint(self.key, self.seen)

    def say(self, draft: Draft) -> None:
        self.run.drafts[self.mark] = draft.model_copy(update={"evidence": (*draft.evidence, *self.run.evidence)})

    def conclude(self, reasoning: Reasoning) -> None:
        self.span.note(reasoning=reasoning)
        self.run.path.conclude(reasoning)
