"""A task is a flow in progress.

It stores no position in the flow, only the values that the customer gave and the steps that can't be undone. Each turn
runs the flow from the start with those. A correction therefore needs no rewinding, and an open task survives an edit of
the flow's file.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, JsonValue

from core.base.ids import TraceId, UserId
from core.base.schema import Frozen
from core.state.draft import Draft
from core.state.rows import RowChoice, Selection
from core.state.scan import Reading
from core.text.language import Language

_MOST_HEARD = 8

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


class StepResult(Frozen):
    """A step's output, with the version of the step that produced it."""

    version: int
    output: JsonValue


Journal = dict[str, StepResult]


class ProposedAction(Frozen):
    """The exact tool and arguments that a confirmation applies to."""

    tool: str
    arguments: dict[str, JsonValue]
    digest: str = ""
    """For several changes under one confirmation: a fingerprint of all of them, since `arguments` hides secrets."""


class Confirmation(Frozen):
    id: str
    """The confirmation's ID, which is also the change's idempotency key."""
    action: ProposedAction
    user: UserId
    asked_in: TraceId
    asked_at: datetime
    journal: Journal
    """The outputs of the flow's steps at the time it asked for confirmation."""


class AdviceRequest(Frozen):
    """A debate that is still to be run for the staff who must approve a change."""

    agent: str
    variables: dict[str, JsonValue]
    change: str


class Task(BaseModel):
    flow: str
    intent: str | None = None
    request: str = ""
    only_values: bool = False
    """Whether the request held nothing but values, such as only a product's name."""
    was_queued: bool = False
    """Whether the task had to wait behind another. The customer is told if such a task is dropped."""
    phase: Phase = "ready"
    values: dict[str, Reading] = {}
    unread: list[str] = []
    """What the customer has said since the flow last ran, which may hold values that no rule found."""
    heard: list[str] = []
    """The request and what the customer has said about it since, in which `choose` steps look for their rows."""
    choices: dict[str, RowChoice] = {}
    """The `choose` steps that the flow has reached, by their keys."""
    choosing: str | None = None
    """The key of the choice that the open question offers."""
    item_values: dict[str, Reading] = {}
    """The answers that hold for one item of a `for_each` only."""
    asked_for_item: str = ""
    """The item of a `for_each` that the open question is about."""
    code_sent_for: str | None = None
    """A fingerprint of the details for which a one-time code was requested."""
    consulted: frozenset[str] = frozenset()
    """The values that the flow's last run read."""
    asking: str | None = None
    tried_to_answer: bool = False
    """Whether the customer's last message was meant as the answer, although it held no value."""
    question: Draft | None = None
    """The open question, which is kept in order to remind the customer of it."""
    language: Language | None = None
    """The language of the open question."""
    detours: int = 0
    """The number of turns spent on other things since the question was asked."""
    confirmation: Confirmation | None = None
    consent: Literal["customer", "staff"] | None = None
    """The party that most recently agreed to the confirmation."""
    settled: Journal = {}
    """The outputs of the steps up to the last change. Those steps are never run again."""
    memo: Journal = {}
    """The answers of models, keyed by their input, so that a rerun costs nothing and gets the same answers."""
    said: list[str] = []
    """The fingerprints of the replies already sent."""
    advice: AdviceRequest | None = None
    joined: bool = False
    """Whether this parked task only follows a request that another chat made and will carry out."""

    @property
    def approval(self) -> str:
        """The ID of the approval that a parked task waits for."""
        return self.confirmation.id if self.confirmation else ""

    def hear(self, text: str) -> None:
        if text and text not in self.heard[-1:]:
            self.heard = [*self.heard[:1], *self.heard[1:][-_MOST_HEARD:], text]

    def select(self, choice: str, selection: Selection) -> None:
        self.choices[choice] = self.choices[choice].selecting(selection)

    def move(self, phase: Phase) -> None:
        if phase not in TRANSITIONS[self.phase]:
            raise ValueError(f"A task can't go from {self.phase} to {phase}.")
        self.phase = phase
