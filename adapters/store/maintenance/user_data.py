"""Finds, counts, exports and erases one user's data for the operator."""

import zlib
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Table, func, literal, select, union
from sqlmodel import Session, col

from adapters.store.db.columns import AnyText
from adapters.store.maintenance.erasure import EMPTIED, erase_user, rows_of
from adapters.store.store import Store
from adapters.store.tables.conversations import ConversationRow, InboxRow, TurnRow
from adapters.store.tables.staff import TicketRow
from core.base.alerts import Alert
from core.base.ids import TraceId, UserId
from core.base.messages import Outbound
from core.handoff.staff_actions import Actor

_JSON_COLUMNS = ("message", "state", "trace", "entry", "change", "memory")


class UserData:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    async def behind(self, reply_or_ticket: str) -> UserId | None:
        """Returns the user that a trace ID or ticket ID belongs to.

        The inbox still has the trace ID after the trace is purged. It is searched last because that column has no
        index.
        """
        indexed = union(
            select(col(TurnRow.user_id)).filter_by(trace_id=reply_or_ticket),
            select(col(TicketRow.user_id)).filter_by(id=reply_or_ticket),
        )
        answered = select(col(InboxRow.user_id)).filter_by(trace_id=literal(reply_or_ticket, AnyText)).limit(1)
        found = await self._database.read(lambda session: session.scalar(indexed) or session.scalar(answered))
        return UserId(found) if found else None

    async def count(self, user: UserId) -> Counter[str]:
        """Returns the number of the user's rows in each table that has any."""

        def read(session: Session) -> Counter[str]:
            counts = {table.name: select(func.count()).where(theirs) for table, theirs in _rows_with_data(user).items()}
            return +Counter({name: session.scalar(query) or 0 for name, query in counts.items()})

        return await self._database.read(read)

    def export_rows(self, user: UserId) -> dict[str, Sequence[dict[str, object]]]:
        """Returns the user's rows by table, from one snapshot. This call blocks."""
        with self._database.snapshot() as snapshot:
            found = {
                table.name: snapshot.execute(select(table).where(theirs).order_by(*_order(table))).mappings().all()
                for table, theirs in _rows_with_data(user).items()
            }
        return {
            table: [{column: _readable(table, column, value) for column, value in row.items()} for row in rows]
            for table, rows in sorted(found.items())
        }

    async def erase(self, user: UserId, actor: Actor, notice: str, now: datetime) -> None:
        """Erases the user. Staff get `notice` for each open ticket deleted: in its thread, or else as an alert."""
        store = self._store

        def write(session: Session) -> None:
            connection = session.connection()
            for ticket in (tickets := store.tickets.open_for(connection, user)):
                if not ticket.thread_address:
                    store.alerts.add(connection, Alert(kind="ticket_erased", subject=ticket.id, text=notice), now)
            store.requests.end_before_erasure(connection, user, now)
            erase_user(connection, user)
            posts = [Outbound(address=each.thread_address, text=notice) for each in tickets if each.thread_address]
            store.outbox.add(connection, posts, "staff", TraceId(""), now)
            store.audit.add(connection, actor, "erase_user", user, now)

        await self._database.write(write)
        await self._database.read(_truncate_wal)


def _rows_with_data(user: UserId) -> dict[Table, ColumnElement[bool]]:
    """Returns the conditions that select the user's rows, leaving out conversations that were already emptied."""
    return {
        table: theirs & (table.c.state != EMPTIED) if table.name == ConversationRow.__tablename__ else theirs
        for table, theirs in rows_of(user).items()
    }


def _order(table: Table) -> list[ColumnElement[object]]:
    return [*(table.c[name] for name in ("at", "opened_at", "begun_at") if name in table.c), *table.primary_key]


def _readable(table: str, column: str, value: object) -> object:
    with suppress(ValueError, zlib.error):  # A damaged value is exported as it is stored.
        if table == "recordings" and isinstance(value, bytes):
            return from_json(zlib.decompress(value))
        if column in _JSON_COLUMNS and isinstance(value, str):
            return from_json(value)
    return b64encode(value).decode() if isinstance(value, bytes) else value


def _truncate_wal(session: Session) -> None:
    """Truncates SQLite's write-ahead log, which still holds the erased text. It gives up soon, as it blocks writers."""
    if (connection := session.connection()).dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA busy_timeout = 500").close()
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
