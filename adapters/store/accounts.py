"""Staff's accounts, the secrets that let them in, and their recent tries at a password."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Executable, delete, func, insert, update
from sqlmodel import Session, col, select

from adapters.store.account_tables import AccountRow, PassRow, SignInTryRow
from adapters.store.database import Database

PassKind = Literal["session", "link", "token"]


class AccountStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, name: str, password: str | None, now: datetime) -> bool:
        """False if the name is taken."""
        adding = self._database.upsert(AccountRow).values(name=name, password=password, created_at=now)
        return bool(await self._changed(adding.on_conflict_do_nothing()))

    async def get(self, name: str) -> AccountRow | None:
        if not name.isprintable():  # no account has such a name, and a database may refuse to look for one
            return None
        return await self._database.read(lambda session: session.get(AccountRow, name))

    async def all(self) -> Sequence[AccountRow]:
        """Oldest first."""
        query = select(AccountRow).order_by(col(AccountRow.created_at), col(AccountRow.name))
        return await self._database.read(lambda session: session.exec(query).all())

    async def remove(self, name: str) -> None:
        """Its sessions, links and tokens go with it."""
        await self._changed(delete(AccountRow).filter_by(name=name))

    async def set_password(self, name: str, password: str) -> None:
        """Also ends its sessions and links, in case the old one was stolen."""
        ending = delete(PassRow).filter_by(account=name).where(col(PassRow.kind) != "token")
        await self._changed(ending, update(AccountRow).filter_by(name=name).values(password=password))

    async def grant(self, granted: PassRow, now: datetime) -> None:
        lapsed = delete(PassRow).where(col(PassRow.until) <= now)
        await self._changed(lapsed, insert(PassRow).values(granted.model_dump()))

    async def holder(self, kind: PassKind, digest: str, now: datetime) -> str | None:
        query = select(PassRow.account).filter_by(kind=kind, digest=digest).where(col(PassRow.until) > now)
        return await self._database.read(lambda session: session.exec(query).first())

    async def use_up(self, kind: PassKind, digest: str, now: datetime) -> str | None:
        """Its holder, for exactly one caller."""
        using = delete(PassRow).filter_by(kind=kind, digest=digest).where(col(PassRow.until) > now)
        return await self._database.write(lambda session: session.scalar(using.returning(col(PassRow.account))))

    async def passes(self, kind: PassKind, now: datetime) -> Sequence[PassRow]:
        query = select(PassRow).filter_by(kind=kind).where(col(PassRow.until) > now).order_by(col(PassRow.until))
        return await self._database.read(lambda session: session.exec(query).all())

    async def revoke(self, digest: str) -> None:
        await self._changed(delete(PassRow).filter_by(digest=digest))

    async def begin_try(self, attempt: str, limits: Mapping[str, int], now: datetime, until: datetime) -> bool:
        """Counts a try against each subject, unless one is at its limit.

        It is counted before the password is checked, so that many tries at once get no further than one by one.
        """

        def begin(session: Session) -> bool:
            connection = session.connection()
            connection.execute(delete(SignInTryRow).where(col(SignInTryRow.until) <= now))
            tries = select(func.count()).select_from(SignInTryRow)
            if any(session.exec(tries.filter_by(subject=subject)).one() >= most for subject, most in limits.items()):
                return False
            rows = [{"subject": subject, "attempt": attempt, "until": until} for subject in limits]
            connection.execute(insert(SignInTryRow), rows)
            return True

        return await self._database.write(begin)

    async def forgive(self, subject: str, attempt: str = "") -> None:
        """Forgets every try against `subject`, and one attempt against whatever else it counted."""
        forgiven = (col(SignInTryRow.subject) == subject) | (col(SignInTryRow.attempt) == attempt)
        await self._changed(delete(SignInTryRow).where(forgiven))

    async def _changed(self, *statements: Executable) -> int:
        """Runs them as one, and gives how many rows the last changed."""
        return await self._database.write(
            lambda session: [session.connection().execute(statement).rowcount for statement in statements][-1]
        )
