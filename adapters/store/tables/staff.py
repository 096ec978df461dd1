"""The tables for hand-offs to staff, ratings, files and the audit log."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, Index
from sqlmodel import Field, SQLModel

from adapters.store.db.columns import AnyText, Serial


class TicketRow(SQLModel, table=True):
    """A `Ticket`, with one column for each field."""

    __tablename__ = "tickets"
    __table_args__ = (
        Index("tickets_staff_thread", "staff_channel", "staff_chat", "staff_thread"),
        Index("tickets_active", "active_at", "id"),
    )

    id: str = Field(primary_key=True, sa_type=AnyText)
    conversation: str = Field(sa_type=AnyText)
    user_id: str = Field(sa_type=AnyText, index=True)
    user_name: str = Field(sa_type=AnyText)
    address: Any = Field(sa_type=JSON)
    language: str
    reason: str = Field(sa_type=AnyText)
    priority: str
    team: str | None = Field(sa_type=AnyText)
    summary: str = Field(sa_type=AnyText)
    records: Any = Field(sa_type=JSON)
    trace_id: str
    status: str = Field(index=True)
    opened_at: datetime
    active_at: datetime
    claimed_by: str | None = Field(sa_type=AnyText)
    claimed_by_id: str | None = Field(sa_type=AnyText)
    first_reply_at: datetime | None
    reminders: int
    closed_at: datetime | None
    closed_by: str | None = Field(sa_type=AnyText)
    staff_channel: str | None
    staff_chat: str | None = Field(sa_type=AnyText)
    staff_thread: str | None = Field(sa_type=AnyText)


class TicketLineRow(SQLModel, table=True):
    __tablename__ = "ticket_lines"

    id: int | None = Field(default=None, primary_key=True, sa_type=Serial)
    ticket_id: str = Field(sa_type=AnyText, index=True)
    user_id: str = Field(sa_type=AnyText, index=True)
    """The ticket's customer, regardless of who wrote the line."""
    at: datetime
    kind: str
    text: str = Field(sa_type=AnyText)
    author: str = Field(sa_type=AnyText)
    attachments: Any = Field(sa_type=JSON)
    trace_id: str | None
    event: Any = Field(default=None, sa_column=Column(JSON(none_as_null=True)))


class TicketReadRow(SQLModel, table=True):
    """How far an account has read a ticket's thread."""

    __tablename__ = "ticket_reads"

    ticket_id: str = Field(primary_key=True, sa_type=AnyText, foreign_key="tickets.id", ondelete="CASCADE")
    account: str = Field(primary_key=True, foreign_key="accounts.name", ondelete="CASCADE")
    line: int = Field(sa_type=Serial)
    """The ID of the last line that the account has seen."""


class SavedReplyRow(SQLModel, table=True):
    """A text that staff can put into any reply."""

    __tablename__ = "saved_replies"

    id: str = Field(primary_key=True, sa_type=AnyText)
    title: str = Field(sa_type=AnyText)
    text: str = Field(sa_type=AnyText)
    version: int = 1


class ApprovalRow(SQLModel, table=True):
    __tablename__ = "approvals"

    id: str = Field(primary_key=True, sa_type=AnyText)
    ticket_id: str = Field(sa_type=AnyText, index=True)
    user_id: str = Field(sa_type=AnyText, index=True)
    tool: str
    arguments: Any = Field(sa_type=JSON)
    description: str = Field(sa_type=AnyText)
    trace_id: str
    asked_at: datetime
    subject: str = Field(default="", sa_type=AnyText, index=True, sa_column_kwargs={"server_default": ""})
    status: str
    decided_by: str | None = Field(sa_type=AnyText)
    decided_at: datetime | None


class JoinedChatRow(SQLModel, table=True):
    """A second chat that made the same request as a pending approval, and waits to hear how it ends."""

    __tablename__ = "joined_chats"

    approval_id: str = Field(primary_key=True, sa_type=AnyText)
    conversation: str = Field(primary_key=True, sa_type=AnyText)
    user_id: str = Field(sa_type=AnyText)
    address: str = Field(sa_type=AnyText)
    """An `Address`, as JSON."""


class RatingRow(SQLModel, table=True):
    __tablename__ = "ratings"

    subject: str = Field(primary_key=True, sa_type=AnyText)
    user_id: str = Field(primary_key=True, sa_type=AnyText)
    kind: str
    score: int
    at: datetime


class FileRow(SQLModel, table=True):
    """A file that no chat platform holds, sent through the web chat or the console."""

    __tablename__ = "files"

    id: str = Field(primary_key=True, sa_type=AnyText)
    user_id: str = Field(primary_key=True, sa_type=AnyText)
    name: str = Field(sa_type=AnyText)
    content: bytes
    at: datetime


class AuditRow(SQLModel, table=True):
    """An audit entry. It holds no customer text. Erasing a user keeps it, to show who approved their refund."""

    __tablename__ = "audit"
    __table_args__ = (Index("audit_action", "action", "id"),)

    id: int | None = Field(default=None, primary_key=True, sa_type=Serial)
    key: str | None = Field(default=None, sa_type=AnyText, index=True, unique=True)
    """The key of the message or form that requested the action, so that a repeated delivery does nothing."""
    at: datetime
    actor: str = Field(sa_type=AnyText)
    actor_name: str = Field(sa_type=AnyText)
    action: str
    subject: str = Field(sa_type=AnyText, index=True)
    detail: str = Field(sa_type=AnyText)
