"""Stores staff accounts, their sessions, sign-in links and API tokens, and recent sign-in attempts."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Executable, delete, func, insert, update
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.tables.accounts import AccountRow, PassRow, SignInTryRow
from core.base.roles import Role

PassKind = Literal["session", "link", "invitation", "reset", "token"]
"""An invitation is a link that asks for a password. A reset lets a session that began with a link replace one."""


class AccountStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, name: str, password: str | None, now: datetime, role: Role = "admin") -> bool:
        """Creates an account. Returns False if the name is taken."""
        adding = self._database.upsert(AccountRow).values(name=name, password=password, created_at=now, role=role)
        return bool(await self._changed(adding.on_conflict_do_nothing()))

    async def get(self, name: str) -> AccountRow | None:
        if not name.isprintable():  # No account has such a name, and the database may reject it in a query.
            return None
        return await self._database.read(lambda session: session.get(AccountRow, name))

    async def all(self) -> Sequence[AccountRow]:
        """Returns every account, oldest first."""
        query = select(AccountRow).order_by(col(AccountRow.created_at), col(AccountRow.name))
        return await self._database.read(lambda session: session.exec(query).all())

    async def remove(self, name: str) -> None:
        """Deletes the account together with its sessions, links and tokens."""
        await self._changed(delete(AccountRow).filter_by(name=name))

    async def set_role(self, name: str, role: Role) -> None:
        await self._changed(update(AccountRow).filter_by(name=name).values(role=role))

    async def set_password(self, name: str, password: str) -> None:
        """Sets the password and revokes the account's sessions and links, in case the old password was stolen."""
        ending = delete(PassRow).filter_by(account=name).where(col(PassRow.kind) != "token")
        await self._changed(ending, update(AccountRow).filter_by(name=name).values(password=password))

    async def grant(self, granted: PassRow, now: datetime) -> None:
        lapsed = delete(PassRow).where(col(PassRow.until) <= now)
        await self._changed(lapsed, insert(PassRow).values(granted.model_dump()))

    async def holder(self, kind: PassKind, digest: str, now: datetime) -> AccountRow | None:
        query = select(AccountRow).join(PassRow).filter_by(kind=kind, digest=digest).where(col(PassRow.until) > now)
        return await self._database.read(lambda session: session.exec(query).first())

    async def may_write(self, digest: str) -> bool:
        query = select(PassRow.may_write).filter_by(digest=digest)
        return bool(await self._database.read(lambda session: session.exec(query).first()))

    async def consume_pass(self, kind: PassKind, digest: str, now: datetime) -> str | None:
        """Deletes a valid pass and returns the name of its account. If several callers race, only one gets the name."""
        using = delete(PassRow).filter_by(kind=kind, digest=digest).where(col(PassRow.until) > now)
        return await self._database.write(lambda session: session.scalar(using.returning(col(PassRow.account))))

    async def passes(self, kind: PassKind, now: datetime) -> Sequence[PassRow]:
        query = select(PassRow).filter_by(kind=kind).where(col(PassRow.until) > now).order_by(col(PassRow.until))
        return await self._database.read(lambda session: session.exec(query).all())

    async def revoke(self, digest: str) -> None:
        await self._changed(delete(PassRow).filter_by(digest=digest))

    async def begin_try(self, attempt: str, limits: Mapping[str, int], now: datetime, until: datetime) -> bool:
        """Counts a sign-in attempt against each subject in `limits`, or returns False if one has reached its limit.

        The attempt is counted before the password is checked, so that parallel attempts cannot exceed the limit.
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

    async def clear_attempts(self, subject: str, attempt: str = "") -> None:
        """Deletes every attempt counted against `subject`, and the given `attempt` for all other subjects."""
        forgiven = (col(SignInTryRow.subject) == subject) | (col(SignInTryRow.attempt) == attempt)
        await self._changed(delete(SignInTryRow).where(forgiven))

    async def _changed(self, *statements: Executable) -> int:
        """Runs the statements in one transaction and returns the number of rows that the last one changed."""
        return await self._database.write(
            lambda session: [session.connection().execute(statement).rowcount for statement in statements][-1]
        )
