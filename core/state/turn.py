"""`Turn`, which holds all that a turn's steps may read or change, and the services that it is given."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from core.base.alerts import Alert
from core.base.clock import Clock
from core.base.labels import Outcome
from core.base.messages import Attachment, Inbound
from core.desk.desk import Desk
from core.desk.rollout import Mode
from core.llm.client import LlmClient
from core.llm.model import Models
from core.state.changes import TurnChanges
from core.state.conversation import Conversation
from core.state.draft import Draft
from core.state.memory import Memory
from core.state.ports import MediaReader, Records, ToolServices
from core.state.scan import Scan
from core.state.similarity import Similarity
from core.state.tickets import FOR_APPROVAL, Approval, ApprovalUpdates, Rating, Ticket, TicketLine
from core.text.language import Language
from core.tracing.recorder import Recorder


@dataclass
class TurnMemory:
    """What one turn has read from memory and will write to it."""

    scan: Scan | None = None
    """The scan of the message for values, if there was one."""
    may_hold_proof: bool = True
    """Whether digits that no rule recognised might still be an attempt at a proof."""
    unresolved_reference: bool = False
    """Whether the message refers to something from the past that is not in memory."""
    stored: list[Memory] | None = None
    """The user's memories, once they have been looked up."""
    written: list[Memory] = field(default_factory=list)
    """The new memories, which are stored when the turn commits."""


@dataclass
class HandoffState:
    """The ticket that a turn found, and what the turn adds to it."""

    found: Ticket | None = None
    """The conversation's ticket when the turn began."""
    ticket: Ticket | None = None
    """The ticket with this turn's changes."""
    events: list[TicketLine] = field(default_factory=list)
    approvals: list[Approval] = field(default_factory=list)
    rating: Rating | None = None
    memories: list[Memory] = field(default_factory=list)
    """The memories to show on the card of a ticket that this turn opens."""

    @property
    def open_ticket(self) -> Ticket | None:
        return self.ticket if self.ticket and self.ticket.status != "closed" else None

    @property
    def is_claimed(self) -> bool:
        return self.ticket is not None and self.ticket.status == "claimed"

    @property
    def awaits_person(self) -> bool:
        return self.ticket is not None and self.ticket.status == "waiting" and self.ticket.reason != FOR_APPROVAL


@dataclass(frozen=True)
class Services:
    """The outside services that a turn uses."""

    clock: Clock
    models: Models
    records: Records
    tool_services: ToolServices
    staff_chats: Mapping[str, str] = field(default_factory=dict)
    """The ID of each connected platform's staff chat. It is empty for a platform that has none."""
    mode: Mode = "auto"
    meanings: Similarity = field(default_factory=Similarity)
    media: MediaReader | None = None
    download: Callable[[Attachment], Awaitable[bytes]] | None = None
    """Fetches an attachment from its channel, or raises `MediaUnread`."""


@dataclass
class Turn:
    """A turn under way: all that its steps may read, and the conversation that they may change."""

    message: Inbound
    conversation: Conversation
    language: Language
    desk: Desk
    services: Services
    recorder: Recorder
    llm: LlmClient
    intent: str | None = None
    """The intent that the turn is reported under, which is the first one that it handled."""
    erase_user: bool = False
    """Whether the commit also erases all that is stored of the user."""
    yes_needs_tap: bool = False
    """Whether a yes in this message may be misheard or meant for something else, so that a change needs a button."""
    alerts: list[Alert] = field(default_factory=list)
    case: HandoffState = field(default_factory=HandoffState)
    memory: TurnMemory = field(default_factory=TurnMemory)
    changes: TurnChanges = field(default_factory=TurnChanges)
    approvals: ApprovalUpdates = field(default_factory=ApprovalUpdates)
    records_used: set[str] = field(default_factory=set)
    """The protected records that the turn's tools were allowed to use."""

    @property
    def has_news(self) -> bool:
        """Whether the turn did something that the customer must hear of, even while staff have the conversation."""
        return bool(self.changes.by_key or self.approvals.ended or self.approvals.withdrawing)

    def say(self, outcome: Outcome, key: str, /, **values: object) -> Draft:
        """Returns a draft with the desk's wording for `key`."""
        return Draft(outcome=outcome, text=self.desk.wording.say(key, self.language, **values))

    def label(self, key: str, /, **values: object) -> str:
        return self.desk.wording.label(key, self.language, **values)

    def alert(self, kind: str, subject: str, text: str) -> None:
        self.alerts.append(Alert(kind=kind, subject=subject, text=text, trace_id=self.recorder.trace_id))
