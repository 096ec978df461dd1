"""The audit log, which records what each member of staff did or looked up, and when."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlalchemy import Connection
from sqlmodel import col, select

from adapters.store.db.database import Database
from adapters.store.tables.staff import AuditRow
from core.handoff.staff_actions import Actor

_ACTION = col(AuditRow.action)
_IS_VIEW = (
    _ACTION.startswith("read_", autoescape=True)
    | _ACTION.startswith("search_", autoescape=True)
    | _ACTION.in_(("try_question", "try_gap", "trace"))
)
"""Selects the entries in which someone only looked. All other entries are acts."""


class AuditLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert = database.upsert(AuditRow).on_conflict_do_nothing().returning(col(AuditRow.id))

    def add(
        self,
        connection: Connection,
        actor: Actor,
        action: str,
        subject: str,
        now: datetime,
        detail: str = "",
        key: str | None = None,
    ) -> bool:
        """Adds an entry. Returns False, and adds nothing, if an entry with this `key` already exists."""
        who = {"actor": actor.id, "actor_name": actor.name}
        row = who | {"key": key, "at": now, "action": action, "subject": subject, "detail": detail}
        return connection.scalar(self._insert, row) is not None

    def has_key(self, connection: Connection, key: str) -> bool:
        return connection.scalar(select(AuditRow.id).filter_by(key=key)) is not None

    async def record(self, actor: Actor, action: str, subject: str, now: datetime, detail: str = "") -> None:
        await self._database.write(lambda session: self.add(session.connection(), actor, action, subject, now, detail))

    async def latest(self, most: int = 100, *, subject: str | None = None) -> Sequence[AuditRow]:
        query = select(AuditRow).filter_by(**{"subject": subject} if subject else {})
        query = query.order_by(col(AuditRow.id).desc()).limit(most)
        return await self._database.read(lambda session: session.exec(query).all())


async def find_entries(
    database: Database, equal: Mapping[str, str], below: int | None, most: int, *, views: bool | None = None
) -> Sequence[AuditRow]:
    """Returns a page of entries, newest first, whose columns match `equal` and whose ID is less than `below`.

    `views` chooses only page views (True), only acts (False), or both (None).
    """
    query = select(AuditRow).filter_by(**equal).order_by(col(AuditRow.id).desc()).limit(most)
    if views is not None:
        query = query.where(_IS_VIEW if views else ~_IS_VIEW)
    if below is not None:
        query = query.where(col(AuditRow.id) < below)
    return await database.read(lambda session: session.exec(query).all())
