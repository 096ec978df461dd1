"""A flow under way.

A task holds no place in its flow, only what the customer gave and what can't be undone. Each turn runs the flow from
its top on those. So a correction needs no rewinding, and an open task survives an edit of the flow's file.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, JsonValue

from core.frozen import Frozen
from core.ids import TraceId, UserId
from core.replies.draft import Draft
from core.text.language import Language
from core.values.value import Reading

Phase = Literal["ready", "running", "asking", "confirming", "approving", "failed", "ended"]

TRANSITIONS: Mapping[Phase, frozenset[Phase]] = {
    "ready": frozenset({"ready", "running", "ended"}),
    "running": frozenset({"asking", "confirming", "approving", "failed", "ended"}),
    "asking": frozenset({"ready", "ended"}),
    "confirming": frozenset({"ready", "ended"}),
    "approving": frozenset({"ready", "ended"}),
    "failed": frozenset({"ready", "ended"}),
    "ended": frozenset(),
}


class Result(Frozen):
    """A step's output, under the version of the step that made it."""

    version: int
    output: JsonValue


Journal = dict[str, Result]


class Action(Frozen):
    """Exactly what a yes is a yes to."""

    tool: str
    arguments: dict[str, JsonValue]


class Confirmation(Frozen):
    id: str
    """It is also the change's idempotency key."""
    action: Action
    user: UserId
    asked_in: TraceId
    asked_at: datetime
    journal: Journal
    """What the flow knew when it asked."""


class Task(BaseModel):
    flow: str
    intent: str | None = None
    request: str = ""
    only_values: bool = False
    """Whether the request held nothing but values, as a product's name alone does."""
    phase: Phase = "ready"
    values: dict[str, Reading] = {}
    unread: list[str] = []
    """What the customer has said since the flow last ran, which may hold values that no rule found."""
    consulted: frozenset[str] = frozenset()
    """The values that its last run looked at."""
    asking: str | None = None
    tried_to_answer: bool = False
    """Whether their last message was meant as the answer, though it held no value."""
    question: Draft | None = None
    """The open question, for reminding them of it."""
    language: Language | None = None
    """Of that question."""
    detours: int = 0
    """Turns spent on other things since that question."""
    confirmation: Confirmation | None = None
    consent: Literal["customer", "staff"] | None = None
    """Who has last said yes to the confirmation."""
    settled: Journal = {}
    """The steps up to its last change. They are never run again."""
    memo: Journal = {}
    """What models said, by their input, so that a rerun neither pays for it again nor gets another answer."""
    said: list[str] = []
    """Marks of the replies already given."""

    def move(self, phase: Phase) -> None:
        if phase not in TRANSITIONS[self.phase]:
            raise ValueError(f"A task can't go from {self.phase} to {phase}.")
        self.phase = phase
