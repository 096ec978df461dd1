"""The tables for staff sign-in."""

from datetime import datetime

from sqlalchemy import false
from sqlmodel import Field, SQLModel


class AccountRow(SQLModel, table=True):
    __tablename__ = "accounts"

    name: str = Field(primary_key=True)
    password: str | None = None
    """The salted hash of the password. It is null for someone who has only used sign-in links."""
    created_at: datetime
    role: str = Field(default="admin", sa_column_kwargs={"server_default": "admin"})


class PassRow(SQLModel, table=True):
    """A session, sign-in link or API token. Only the digest of its secret is stored."""

    __tablename__ = "passes"

    digest: str = Field(primary_key=True)
    kind: str
    """A `PassKind`."""
    account: str = Field(foreign_key="accounts.name", ondelete="CASCADE", index=True)
    until: datetime
    may_write: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether a token may also send messages and act on tickets."""


class SignInTryRow(SQLModel, table=True):
    __tablename__ = "sign_in_tries"

    subject: str = Field(primary_key=True)
    """The digest of an account name or of a network address."""
    attempt: str = Field(primary_key=True)
    until: datetime
