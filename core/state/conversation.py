"""What a conversation remembers between turns. It is stored whole, as JSON, with each turn."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from core.base.ids import TraceId
from core.base.labels import Outcome
from core.base.messages import Attachment
from core.base.schema import Frozen
from core.state.commands import Command
from core.state.draft import Draft
from core.state.memory import Memory, Notes
from core.state.scan import Reading
from core.state.task import Task
from core.text.language import Language

RECENT_EXCHANGES = 6


class Topic(Frozen):
    """The last question that the documents answered."""

    question: str
    """The question, joined with any earlier questions that it followed up."""
    message: str
    """The start of the message that asked the question. It shows whether anything has been said since."""
    document: str
    headings: tuple[str, ...] = ()
    """The headings of the section that answered the question."""
    kinds: tuple[str, ...] = ()
    """The kinds of thing that the question asked for, such as a duration or a price."""
    mentions: tuple[str, ...] = ()
    """The places that the question named."""


class Exchange(Frozen):
    customer: str
    desk: str
    outcome: Outcome
    attachments: tuple[Attachment, ...] = ()
    trace_id: TraceId | None = None
    at: datetime | None = None
    origin: Literal["typed", "pressed", "staff"] = "typed"
    """What started the exchange: the customer's words, a button or command, or an act of staff."""
    discreet: str | None = None
    """The redacted form of `customer`, for prompts. It is set only if the text held a proof or another private value.
    """


class UnansweredMessage(Frozen):
    """A proactive message that the customer has yet to answer. They often do so hours later."""

    exchange: Exchange
    values: dict[str, Reading]
    """What the message was about, such as an order, so that "it" can refer to that."""


class ButtonOffer(Frozen):
    """A button that was shown, and what pressing it does."""

    label: str
    commands: tuple[Command, ...]


class Conversation(BaseModel):
    language: Language | None = None
    last_turn_at: datetime | None = None
    recent: list[Exchange] = []
    topic: Topic | None = None
    offers: dict[str, ButtonOffer] = {}
    """The buttons that were shown, keyed by ID, oldest first."""
    last_buttons: list[str] = []
    """The IDs of the last reply's buttons, which can be typed as well as pressed."""
    on_yes: Command | None = None
    """The command that a plain yes would run, if the last reply offered to do something."""
    refused_flood_at: datetime | None = None
    tasks: list[Task] = []
    """The stack of open tasks. The last one is being talked about."""
    last_task: Task | None = None
    """The task that ended in the last turn without changing anything."""
    dropped: list[Task] = []
    """The queued tasks that were dropped, until the customer has been told."""
    parked: list[Task] = []
    """The tasks that wait for staff's approval."""
    held: dict[str, tuple[Draft, ...]] = {}
    """The replies that wait for staff's approval, keyed by the approval's ID."""
    ticket: str | None = None
    """The ID of the conversation's ticket, which staff may have closed since."""
    quoted_turn: TraceId | None = None
    """The turn whose footer the customer last pasted, which a ticket links to."""
    told_waiting_at: datetime | None = None
    remembered: dict[str, Reading] = {}
    failures: dict[str, int] = {}
    """How many times each flow has failed since it last worked."""
    unanswered: UnansweredMessage | None = None
    stopped_messages: bool = False
    """Whether the customer has asked for no more proactive messages."""
    notes: Notes = Notes()
    ended: Memory | None = Field(default=None, exclude=True)
    """The episode that ended in this turn, which is saved to long-term memory with the turn."""

    @property
    def task(self) -> Task | None:
        return self.tasks[-1] if self.tasks else None

    @property
    def own_requests(self) -> list[Task]:
        """The parked tasks whose approvals are on this conversation's ticket."""
        return [task for task in self.parked if not task.joined]

    @property
    def may_begin_change(self) -> bool:
        """Whether the next turn could make a change, which always takes a confirmation from an earlier turn."""
        return any(task.confirmation for task in (*self.tasks, *self.own_requests))

    def parked_for(self, approval: str) -> Task | None:
        return next((task for task in self.parked if task.approval == approval), None)

    def add(self, exchange: Exchange) -> None:
        self.recent = [*self.recent, exchange][-RECENT_EXCHANGES:]

    def reset_context(self) -> None:
        """Forgets what was being talked about. The language, the buttons on show and pending approvals stay."""
        self.dropped += [task for task in self.tasks if task.was_queued]
        self.tasks, self.last_task, self.remembered, self.failures = [], None, {}, {}
        self.ended, self.notes = self.notes.as_episode() or self.ended, Notes()
        self.recent, self.topic, self.on_yes, self.last_buttons = [], None, None, []
        self.quoted_turn = None
