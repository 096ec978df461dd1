"""The tables for the desk's versions, their roll-out, and the recordings used to replay turns."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from adapters.store.db.columns import AnyText


class VersionRow(SQLModel, table=True):
    __tablename__ = "versions"

    id: str = Field(primary_key=True)
    stored_at: datetime
    usable: bool
    """False if the files have an error. Such a version is stored only so that a restore loses nothing."""
    files: str = Field(sa_type=AnyText)
    """Each file's path and the digest of its content, as JSON."""


class VersionFileRow(SQLModel, table=True):
    """The content of a file, shared by all the versions that include it."""

    __tablename__ = "version_files"

    digest: str = Field(primary_key=True)
    content: bytes


class RolloutRow(SQLModel, table=True):
    __tablename__ = "rollout"

    id: str = Field(primary_key=True)
    state: str = Field(sa_type=AnyText)
    """The desk's `Rollout`, as JSON."""


class RecordingRow(SQLModel, table=True):
    __tablename__ = "recordings"

    trace_id: str = Field(primary_key=True, sa_type=AnyText)
    user_id: str = Field(sa_type=AnyText, index=True)
    at: datetime = Field(index=True)
    content: bytes
    """A `Recording`, as compressed JSON."""
