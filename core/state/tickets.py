"""The stored records of a hand-off: tickets, their lines, approvals and ratings."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Self

from pydantic import JsonValue

from core.base.ids import ConversationId, TraceId, UserId
from core.base.labels import Priority
from core.base.messages import Address, Attachment, Inbound, Outbound, RequestEnding
from core.base.schema import Frozen
from core.text.language import Language

FOR_APPROVAL = "approval"
"""The reason of a ticket whose customer waits for a decision, and not for a person."""
DRAFT_REPLY = "draft reply"
"""The value of `Approval.tool` when staff are to approve a reply rather than a tool's change."""
Status = Literal["waiting", "claimed", "closed"]


class Ticket(Frozen):
    id: str
    conversation: ConversationId
    user_id: UserId
    user_name: str = ""
    address: Address
    """The address of the customer's chat."""
    language: Language
    reason: str
    """An intent's name, a flow's own word, or `asked`, `anger`, `approval`, `flow_failed` or `unclear_outcome`."""
    priority: Priority = "normal"
    team: str | None = None
    summary: str = ""
    records: tuple[str, ...] = ()
    """The records that the customer had proved to be theirs, such as orders."""
    trace_id: TraceId
    """The trace ID of the turn that opened the ticket."""
    status: Status = "waiting"
    opened_at: datetime
    active_at: datetime
    claimed_by: str | None = None
    """The name of the member of staff who holds the ticket, or held it when it closed."""
    claimed_by_id: str | None = None
    first_reply_at: datetime | None = None
    reminders: int = 0
    closed_at: datetime | None = None
    closed_by: str | None = None
    """A member of staff's name, `customer` or `desk`."""
    staff_channel: str | None = None
    """With `staff_chat` and `staff_thread`, this says where staff see the ticket. None means only in the console."""
    staff_chat: str | None = None
    staff_thread: str | None = None

    @property
    def thread_address(self) -> Address | None:
        if not (self.staff_channel and self.staff_chat and self.staff_thread):
            return None
        return Address(channel=self.staff_channel, chat=self.staff_chat, thread=self.staff_thread, private=False)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class TicketEvent(Frozen):
    """The wording key and the values of an event's line, from which it can be worded in any language."""

    key: str
    values: dict[str, JsonValue] = {}


class TicketLine(Frozen):
    """One entry in a ticket's thread."""

    at: datetime
    kind: Literal["customer", "bot", "staff", "note", "event"]
    text: str
    """The text, which is Markdown in the bot's lines and plain in all others."""
    author: str = ""
    attachments: tuple[Attachment, ...] = ()
    trace_id: TraceId | None = None
    event: TicketEvent | None = None


class Approval(Frozen):
    id: str
    """The ID of the confirmation, which is also the change's idempotency key."""
    ticket_id: str
    user_id: UserId
    tool: str
    arguments: dict[str, JsonValue]
    description: str
    """The description, in Markdown, of what the customer confirmed."""
    trace_id: TraceId
    asked_at: datetime
    subject: str = ""
    """The record, customer or user that the change is for, by which other chats find the request."""
    status: Literal["pending", "approved", "rejected", "withdrawn", "failed", "unclear"] = "pending"
    decided_by: str | None = None
    decided_at: datetime | None = None

    @property
    def is_draft(self) -> bool:
        return self.tool == DRAFT_REPLY


class PendingRequest(Frozen):
    """The part of a pending approval that a turn in another chat may see."""

    id: str
    tool: str
    arguments: dict[str, JsonValue]


@dataclass
class ApprovalUpdates:
    """What a turn did about requests that were already pending, by the IDs of their approvals."""

    ended: dict[str, RequestEnding] = field(default_factory=dict)
    joined: list[str] = field(default_factory=list)
    withdrawing: list[str] = field(default_factory=list)
    """The joined requests that the customer takes back. The chat that made each one is asked to withdraw it."""
    mentioned: set[str] = field(default_factory=set)
    """The requests that the turn's reply already speaks of."""


class Rating(Frozen):
    kind: Literal["answer", "ticket"]
    subject: str
    """An answer's trace ID, or a ticket's ID."""
    user_id: UserId
    score: int
    """1 or 0 for an answer that helped or didn't; 1 to 5 for a ticket."""
    at: datetime


class TicketChange(Frozen):
    """All that a turn or a member of staff did to a ticket. It is stored in one transaction."""

    before: Ticket | None
    after: Ticket
    lines: tuple[TicketLine, ...] = ()
    approvals: tuple[Approval, ...] = ()
    posts: tuple[Outbound, ...] = ()
    """The messages to add to the outbox."""
    events: tuple[Inbound, ...] = ()
    """The events to add to the inbox for the customer's conversation."""
