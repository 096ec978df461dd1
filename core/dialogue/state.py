"""What a conversation remembers between turns. It is stored whole, as JSON, with each turn."""

from datetime import datetime

from pydantic import BaseModel, Field

from core.answers.topic import Topic
from core.dialogue.commands import Command
from core.flows.task import Task
from core.frozen import Frozen
from core.ids import TraceId
from core.memory.memory import Memory
from core.memory.notes import Notes
from core.messages import Attachment
from core.replies.draft import Draft
from core.text.language import Language
from core.tracing.trace import Outcome
from core.values.value import Reading

RECENT_EXCHANGES = 6


class Exchange(Frozen):
    customer: str
    desk: str
    outcome: Outcome
    attachments: tuple[Attachment, ...] = ()
    trace_id: TraceId | None = None
    discreet: str | None = None
    """The redacted form of `customer`, for prompts. It is set only if the text held a proof or another private value.
    """


class Offer(Frozen):
    """A button that was shown, and what pressing it does."""

    label: str
    commands: tuple[Command, ...]


class Conversation(BaseModel):
    language: Language | None = None
    last_turn_at: datetime | None = None
    recent: list[Exchange] = []
    topic: Topic | None = None
    offers: dict[str, Offer] = {}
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
    parked: list[Task] = []
    """The tasks that wait for staff's approval."""
    held: dict[str, tuple[Draft, ...]] = {}
    """The replies that wait for staff's approval, keyed by the approval's ID."""
    ticket: str | None = None
    """The ID of the conversation's ticket, which staff may have closed since."""
    told_waiting_at: datetime | None = None
    remembered: dict[str, Reading] = {}
    failures: dict[str, int] = {}
    """How many times each flow has failed since it last worked."""
    notes: Notes = Notes()
    ended: Memory | None = Field(default=None, exclude=True)
    """The episode that ended in this turn, which is saved to long-term memory with the turn."""

    @property
    def task(self) -> Task | None:
        return self.tasks[-1] if self.tasks else None

    def add(self, exchange: Exchange) -> None:
        self.recent = [*self.recent, exchange][-RECENT_EXCHANGES:]

    def start_afresh(self) -> None:
        """Forgets what was being talked about. The language, the buttons on show and pending approvals stay."""
        self.tasks, self.last_task, self.remembered, self.failures = [], None, {}, {}
        self.ended, self.notes = self.notes.as_episode() or self.ended, Notes()
        self.recent, self.topic, self.on_yes, self.last_buttons = [], None, None, []
