"""The tables for alerts, job runs and spending on models."""

from datetime import date, datetime

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from adapters.store.db.columns import AnyText, Serial


class AlertRow(SQLModel, table=True):
    __tablename__ = "alerts"

    kind: str = Field(primary_key=True, sa_type=AnyText)
    subject: str = Field(primary_key=True, sa_type=AnyText)
    text: str = Field(sa_type=AnyText)
    trace_id: str | None
    count: int
    first_at: datetime
    last_at: datetime
    posted_at: datetime | None = None
    """When the alert was last posted in the staff channel."""
    dealt_with_by: str | None = Field(default=None, sa_type=AnyText)
    """Who marked the alert as dealt with. It is cleared when the alert recurs."""


class JobRunRow(SQLModel, table=True):
    __tablename__ = "job_runs"
    __table_args__ = (Index("job_runs_job", "job", "started_at"),)

    id: int | None = Field(default=None, primary_key=True, sa_type=Serial)
    job: str
    started_at: datetime
    finished_at: datetime
    succeeded: bool
    report: str = Field(sa_type=AnyText)


class SpendingRow(SQLModel, table=True):
    __tablename__ = "spending"

    day: date = Field(primary_key=True)
    """The date in the desk's time zone."""
    model: str = Field(primary_key=True, sa_type=AnyText)
    purpose: str = Field(primary_key=True, sa_type=AnyText)
    calls: int
    tokens_in: int
    tokens_out: int
    cache_read: int
    cache_written: int
    cost: float


class SubscriptionRow(SQLModel, table=True):
    """One type of event that one webhook wants. It is stored so that any process can queue events for it."""

    __tablename__ = "subscriptions"

    event: str = Field(primary_key=True)
    webhook: str = Field(primary_key=True, sa_type=AnyText)


class MovedChatRow(SQLModel, table=True):
    """A chat that its platform has given a new ID, as Telegram does when a group becomes a supergroup."""

    __tablename__ = "moved_chats"

    channel: str = Field(primary_key=True)
    old: str = Field(primary_key=True, sa_type=AnyText)
    new: str = Field(sa_type=AnyText)
