"""The tables for tools and identity checks."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from adapters.store.db.columns import AnyText


class CachedResultRow(SQLModel, table=True):
    __tablename__ = "cached_results"

    key: str = Field(primary_key=True)
    user_id: str = Field(sa_type=AnyText, index=True)
    generation: int
    keep_until: datetime
    entry: str = Field(sa_type=AnyText)
    """A `Cached`, as JSON."""


class EvictionRow(SQLModel, table=True):
    __tablename__ = "evictions"

    topic: str = Field(primary_key=True)
    """The fingerprint of the topic."""
    count: int


class ChangeRow(SQLModel, table=True):
    __tablename__ = "changes"

    key: str = Field(primary_key=True, sa_type=AnyText)
    user_id: str = Field(sa_type=AnyText, index=True)
    begun_at: datetime
    change: str = Field(sa_type=AnyText)
    """A `Change`, as JSON."""


class ProofRow(SQLModel, table=True):
    __tablename__ = "proofs"

    user_id: str = Field(primary_key=True, sa_type=AnyText)
    record: str = Field(primary_key=True, sa_type=AnyText)
    until: datetime


class WrongTryRow(SQLModel, table=True):
    """A failed identity check. It holds only fingerprints and is not erased with a user, which would lift a lockout."""

    __tablename__ = "wrong_tries"

    subject: str = Field(primary_key=True)
    attempt: str = Field(primary_key=True)
    at: datetime
    until: datetime
    """The time after which this attempt can no longer count towards a lockout."""


class LinkRow(SQLModel, table=True):
    __tablename__ = "links"

    user_id: str = Field(primary_key=True, sa_type=AnyText)
    customer: str
    until: datetime


class UsedTokenRow(SQLModel, table=True):
    """A used link token. It holds only fingerprints and is not erased with a user, which would allow its reuse."""

    __tablename__ = "used_tokens"

    token: str = Field(primary_key=True)
    holder: str
    until: datetime
