"""The tables behind staff's sign-in. A change here needs a migration."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class AccountRow(SQLModel, table=True):
    __tablename__ = "accounts"

    name: str = Field(primary_key=True)
    password: str | None = None
    """Its salted hash. Null for someone who has only used links."""
    created_at: datetime


class PassRow(SQLModel, table=True):
    """A secret that lets its holder in. Only its digest is kept."""

    __tablename__ = "passes"

    digest: str = Field(primary_key=True)
    kind: str
    """`session`, `link` or `token`."""
    account: str = Field(foreign_key="accounts.name", ondelete="CASCADE", index=True)
    until: datetime


class SignInTryRow(SQLModel, table=True):
    __tablename__ = "sign_in_tries"

    subject: str = Field(primary_key=True)
    """The digest of a name or of a network address."""
    attempt: str = Field(primary_key=True)
    until: datetime
