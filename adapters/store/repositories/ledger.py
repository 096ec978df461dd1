"""Stores every change that a tool was asked to make, by its idempotency key."""

from sqlalchemy import Connection, delete
from sqlmodel import Session, col, select

from adapters.backoff import retry_forever
from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.repositories.events import add_event
from adapters.store.tables.conversations import TurnRow
from adapters.store.tables.tools import ChangeRow
from core.base.ids import TraceId, UserId
from core.desk.tools.errors import ToolFailed
from core.state.ports import LedgerEntry


class StoredLedger:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.upsert(ChangeRow)
        self._enter = insert.on_conflict_do_nothing().returning(col(ChangeRow.key))
        self._settle = insert.on_conflict_do_update(index_elements=["key"], set_={"change": insert.excluded.change})

    async def begin(self, change: LedgerEntry) -> LedgerEntry | None:
        def enter(session: Session) -> LedgerEntry | None:
            if session.get(TurnRow, change.trace_id) and not _find(session, change.key):
                raise ToolFailed("another process has already answered this message")
            entered = session.connection().execute(self._enter, _row(change)).first()
            return None if entered else _find(session, change.key)

        return await self._database.write(enter)

    async def settle(self, change: LedgerEntry) -> None:
        """Stores the change's outcome, retrying until that succeeds, because the outcome is recorded nowhere else."""

        def store(session: Session) -> None:
            known = _find(session, change.key)
            session.connection().execute(self._settle, _row(change))
            if change.state == "done" and not (known and known.state == "done"):
                made = change.model_dump(include={"key", "tool", "arguments", "trace_id"})
                data = made | {"user_id": change.user, "result": change.answer}
                add_event(session.connection(), "change.made", data, change.trace_id, change.begun_at)

        await retry_forever("Recording a change", lambda: self._database.write(store))

    async def withdraw(self, key: str) -> None:
        def remove(session: Session) -> None:
            if (entry := _find(session, key)) and entry.state == "begun":  # A duplicate call may have settled it.
                session.connection().execute(delete(ChangeRow).where(col(ChangeRow.key) == key))

        await self._database.write(remove)

    async def begun_in(self, trace_id: TraceId, user: UserId) -> list[LedgerEntry]:
        return await self._database.read(lambda session: changes_begun_in(session.connection(), trace_id, user))


def changes_begun_in(connection: Connection, trace_id: TraceId, user: UserId) -> list[LedgerEntry]:
    query = select(ChangeRow.change).filter_by(user_id=user).order_by(col(ChangeRow.begun_at))
    return [
        entry for entry in map(LedgerEntry.model_validate_json, connection.scalars(query)) if entry.trace_id == trace_id
    ]


def _row(change: LedgerEntry) -> dict[str, object]:
    return {"key": change.key, "user_id": change.user, "begun_at": change.begun_at, "change": as_json(change)}


def _find(session: Session, key: str) -> LedgerEntry | None:
    stored = session.exec(select(ChangeRow.change).where(ChangeRow.key == key)).first()
    return LedgerEntry.model_validate_json(stored) if stored else None
