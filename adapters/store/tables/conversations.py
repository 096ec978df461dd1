"""The tables for messages, conversations, turns and memories."""

from datetime import datetime

from sqlalchemy import BigInteger, Index, text
from sqlmodel import Field, SQLModel

from adapters.store.db.columns import AnyText, Serial

TURN_ORDER = ("at", "version", "trace_id")
TURN_FIGURES = ("conversation", "user_id", "intent", "outcome", "ms", "language", "kind", "tier")
"""The columns of a turn that reports read. One index covers them, so a report never loads the traces."""


def _index(name: str, *columns: str, where: str) -> Index:
    """Returns a partial index of the rows that still need work. It stays small however large the table grows."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


class InboxRow(SQLModel, table=True):
    __tablename__ = "inbox"
    __table_args__ = (
        Index("inbox_key", "channel", "key", unique=True),
        Index("inbox_conversation", "conversation", "id"),
        Index("inbox_chat", "channel", "chat", "thread"),
        Index("inbox_user", "user_id", "received_at"),
        _index("inbox_waiting", "conversation", "id", "trace_id", where="trace_id IS NULL"),
    )

    id: int | None = Field(default=None, primary_key=True, sa_type=Serial)
    channel: str
    key: str = Field(sa_type=AnyText)
    chat: str = Field(sa_type=AnyText)
    thread: str = Field(sa_type=AnyText)
    """The thread's ID, or empty outside a thread."""
    conversation: str = Field(sa_type=AnyText)
    user_id: str = Field(sa_type=AnyText)
    message_id: str | None = Field(sa_type=AnyText)
    received_at: datetime
    recent_count: int
    message: str = Field(sa_type=AnyText)
    """An `Inbound`, as JSON."""
    follows: int | None = Field(default=None, sa_type=BigInteger)
    """The ID of the last outgoing message that its chat had been sent, or 0. Release 0.1.0 left this null."""
    strikes: int = 0
    """How often the message is suspected of having crashed its turn."""
    trace_id: str | None = None
    """The turn that handled the message, or null while it waits."""


DELIVERY_FIELDS = {"kind", "channel", "status", "created_at", "sent_at", "failures", "error"}
"""The columns of `OutboxRow` that are shown with a trace."""


class OutboxRow(SQLModel, table=True):
    __tablename__ = "outbox"
    __table_args__ = (
        Index("outbox_trace", "trace_id"),
        Index("outbox_chat", "channel", "chat", "id"),
        _index("outbox_waiting", "channel", "chat", "id", "status", where="status = 'waiting'"),
    )

    id: int | None = Field(default=None, primary_key=True, sa_type=Serial)
    trace_id: str
    kind: str
    """`reply`, `notice` for a message sent while a turn is still running, `staff` for one to or from staff, or
    `event` for a webhook.
    """
    channel: str
    chat: str = Field(sa_type=AnyText)
    """The chat to send to. It differs from the message's own address if the chat has moved."""
    message: str = Field(sa_type=AnyText)
    """An `Outbound`, as JSON."""
    created_at: datetime
    status: str = "waiting"
    """`waiting`, `sent`, `failed`, or `dropped` because staff took over."""
    parts_sent: int = 0
    platform_id: str | None = Field(default=None, sa_type=AnyText)
    """The platform's ID for the last part sent."""
    sent_at: datetime | None = None
    """The start of the first attempt to send the last part that may have succeeded."""
    failures: int = 0
    not_before: datetime | None = None
    unclear_since: datetime | None = None
    error: str | None = Field(default=None, sa_type=AnyText)


class ProactiveRow(SQLModel, table=True):
    """One recipient of a proactive message. The message itself goes through the inbox and the outbox."""

    __tablename__ = "proactive_messages"

    key: str = Field(primary_key=True, sa_type=AnyText)
    """The key of its row in the inbox."""
    channel: str
    message_id: str = Field(sa_type=AnyText, index=True)
    user_id: str = Field(sa_type=AnyText, index=True)
    request: str
    """The fingerprint of the request, which tells a retry from another message with the same idempotency key."""
    at: datetime


class ConversationRow(SQLModel, table=True):
    __tablename__ = "conversations"
    __table_args__ = (_index("conversations_unsummarized", "last_turn_at", where="summarized_version < version"),)

    id: str = Field(primary_key=True, sa_type=AnyText)
    user_id: str = Field(sa_type=AnyText)
    version: int
    """A counter that rises with each turn. A turn commits only if it has not changed since the turn started."""
    state: str = Field(sa_type=AnyText)
    """A `Conversation`, as JSON."""
    last_turn_at: datetime
    summarized_version: int = 0


class TurnRow(SQLModel, table=True):
    __tablename__ = "turns"
    __table_args__ = (
        Index("turns_conversation", "conversation", "version"),
        Index("turns_at", "at"),
        Index("turns_user", "user_id", "at"),
        Index("turns_intent", "intent", "at", "outcome"),
        Index("turns_outcome", "outcome", "at", "intent"),
        Index("turns_desk_version", "desk_version", "at", "user_id", "outcome", "ms"),
        Index("turns_figures", *TURN_ORDER, *TURN_FIGURES),
    )

    trace_id: str = Field(primary_key=True, sa_type=AnyText)
    conversation: str = Field(sa_type=AnyText)
    version: int
    """The version of the conversation that this turn produced."""
    user_id: str = Field(sa_type=AnyText)
    at: datetime
    intent: str | None = Field(sa_type=AnyText)
    outcome: str
    ms: float
    desk_version: str = Field(default="", sa_column_kwargs={"server_default": ""})
    language: str = Field(default="", sa_column_kwargs={"server_default": ""})
    kind: str = Field(default="request", sa_column_kwargs={"server_default": "request"})
    tier: str | None = None
    trace: str = Field(sa_type=AnyText)
    """The whole `Trace`, steps included, as JSON."""


class TurnWordsRow(SQLModel, table=True):
    """The terms by which a turn is found, which `word_index` makes. The row is deleted with its turn."""

    __tablename__ = "turn_words"

    id: int = Field(primary_key=True, sa_type=Serial, sa_column_kwargs={"autoincrement": False})
    trace_id: str = Field(sa_type=AnyText, foreign_key="turns.trace_id", ondelete="CASCADE", index=True)
    terms: str = Field(sa_type=AnyText)


class MemoryRow(SQLModel, table=True):
    __tablename__ = "memories"

    user_id: str = Field(primary_key=True, sa_type=AnyText)
    key: str = Field(primary_key=True, sa_type=AnyText)
    at: datetime
    memory: str = Field(sa_type=AnyText)
    """A `Memory`, as JSON."""
