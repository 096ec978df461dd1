"""What is stored of a case that went to staff."""

from datetime import datetime
from typing import Literal, Self

from pydantic import JsonValue

from core.frozen import Frozen
from core.ids import ConversationId, TraceId, UserId
from core.messages import Address, Attachment, Inbound, Outbound
from core.text.language import Language

Priority = Literal["low", "normal", "high", "urgent"]
PRIORITIES: tuple[Priority, ...] = ("low", "normal", "high", "urgent")
Status = Literal["waiting", "claimed", "closed"]

FOR_APPROVAL = "approval"
"""The reason of a ticket whose customer waits for a decision, and not for a person."""
DRAFT_REPLY = "draft reply"
"""In place of a tool's name, in an approval of what the bot would say."""


class Ticket(Frozen):
    id: str
    conversation: ConversationId
    user_id: UserId
    user_name: str = ""
    address: Address
    """The customer's."""
    language: Language
    reason: str
    """An intent's name, a flow's own word, or `asked`, `anger`, `approval`, `flow_failed` or `unclear_outcome`."""
    priority: Priority = "normal"
    team: str | None = None
    summary: str = ""
    records: tuple[str, ...] = ()
    """Those that the customer had proved to be theirs, such as orders."""
    trace_id: TraceId
    """The turn that opened it."""
    status: Status = "waiting"
    opened_at: datetime
    active_at: datetime
    claimed_by: str | None = None
    first_reply_at: datetime | None = None
    reminders: int = 0
    closed_at: datetime | None = None
    closed_by: str | None = None
    """A member of staff's name, `customer` or `desk`."""
    staff_channel: str | None = None
    """With `staff_chat` and `staff_thread`, where staff see it. None: in the console alone."""
    staff_chat: str | None = None
    staff_thread: str | None = None

    @property
    def thread_address(self) -> Address | None:
        if not (self.staff_channel and self.staff_chat and self.staff_thread):
            return None
        return Address(channel=self.staff_channel, chat=self.staff_chat, thread=self.staff_thread, private=False)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Line(Frozen):
    """One entry in a ticket's thread."""

    at: datetime
    kind: Literal["customer", "bot", "staff", "note", "event"]
    text: str
    """Markdown if it is the bot's, and otherwise plain text."""
    author: str = ""
    attachments: tuple[Attachment, ...] = ()
    trace_id: TraceId | None = None


class Approval(Frozen):
    id: str
    """The confirmation's, and so the change's idempotency key."""
    ticket_id: str
    user_id: UserId
    tool: str
    arguments: dict[str, JsonValue]
    description: str
    """Markdown: what the customer said yes to."""
    trace_id: TraceId
    asked_at: datetime
    status: Literal["pending", "approved", "rejected"] = "pending"
    decided_by: str | None = None
    decided_at: datetime | None = None

    @property
    def is_draft(self) -> bool:
        return self.tool == DRAFT_REPLY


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
    lines: tuple[Line, ...] = ()
    approvals: tuple[Approval, ...] = ()
    posts: tuple[Outbound, ...] = ()
    """For the outbox."""
    events: tuple[Inbound, ...] = ()
    """For the customer's conversation, by way of the inbox."""
