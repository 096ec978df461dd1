"""The tables behind tools and identity. A change here needs a migration."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from adapters.store.columns import AnyText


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
    """Its fingerprint."""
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
    """Holds fingerprints alone and is no user's to erase, or erasing would lift a lock."""

    __tablename__ = "wrong_tries"

    subject: str = Field(primary_key=True)
    attempt: str = Field(primary_key=True)
    at: datetime
    until: datetime
    """When it can no longer be part of a lock."""


class LinkRow(SQLModel, table=True):
    __tablename__ = "links"

    user_id: str = Field(primary_key=True, sa_type=AnyText)
    customer: str
    until: datetime


class UsedTokenRow(SQLModel, table=True):
    """Holds fingerprints alone and is no user's to erase, or erasing would free the token for someone else."""

    __tablename__ = "used_tokens"

    token: str = Field(primary_key=True)
    holder: str
    until: datetime
