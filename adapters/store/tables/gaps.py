"""The tables behind gaps and labelling. A change here needs a migration."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from adapters.store.db.columns import AnyText


class GapQuestionRow(SQLModel, table=True):
    """A gap is nothing but the questions that share a `gap_id`, so erasing a user leaves nothing of theirs in one."""

    __tablename__ = "gap_questions"

    trace_id: str = Field(primary_key=True, sa_type=AnyText)
    """The turn in which it was asked."""
    user_id: str = Field(sa_type=AnyText, index=True)
    at: datetime = Field(index=True)
    text: str = Field(sa_type=AnyText)
    """Masked, as is `answer`."""
    language: str = Field(sa_type=AnyText)
    unanswered: bool = False
    rated_down: bool = False
    ticket_id: str | None = Field(default=None, sa_type=AnyText, index=True)
    answer: str = Field(default="", sa_type=AnyText)
    """What staff said to it."""
    gap_id: str | None = Field(default=None, sa_type=AnyText, index=True)
    """Null until it is grouped."""
    encoder: str = Field(default="", sa_type=AnyText)
    vector: bytes = b""
    status: str = Field(default="open", sa_type=AnyText)
    """`open`, `published` or `dismissed`."""
    settled_at: datetime | None = None
    file: str = Field(default="", sa_type=AnyText)
    """The entry that was published for it, under `docs/`."""


class UnsureRoutingRow(SQLModel, table=True):
    __tablename__ = "unsure_routings"

    trace_id: str = Field(primary_key=True, sa_type=AnyText)
    user_id: str = Field(sa_type=AnyText, index=True)
    at: datetime = Field(index=True)
    text: str = Field(sa_type=AnyText)
    """Masked."""
    key: str = Field(sa_type=AnyText, index=True)
    """The same for texts that fold alike."""
    routing: str = Field(sa_type=AnyText)
    """A `RouteResult`, as JSON."""
    settled: bool = False
    """Labelled, or skipped."""
    settled_at: datetime | None = None
    """Set only on the row that staff acted on, and not on the others with its `key`."""
    label: str | None = Field(default=None, sa_type=AnyText)
    """A `WrittenLabel`, as JSON. It is null if the message was skipped."""


class SectionChoiceRow(SQLModel, table=True):
    """A question, and the section that the customer chose of those that were offered for it."""

    __tablename__ = "section_choices"

    trace_id: str = Field(primary_key=True, sa_type=AnyText)
    """The turn in which it was asked."""
    user_id: str = Field(sa_type=AnyText, index=True)
    at: datetime = Field(index=True)
    text: str = Field(sa_type=AnyText)
    """Masked."""
    scope: str = Field(sa_type=AnyText)
    settled: bool = False
    """Confirmed, or skipped."""


class GapBookmarkRow(SQLModel, table=True):
    """How far the job has read the turns, the ratings or the tickets."""

    __tablename__ = "gap_bookmarks"

    feed: str = Field(primary_key=True, sa_type=AnyText)
    at: datetime
