"""Reads the rows for a report one page at a time, and records which weekly digests have been posted."""

from collections.abc import AsyncIterator, Callable, Sequence
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Executable, Select, func, select, tuple_
from sqlmodel import Session, SQLModel, col

from adapters.store.db.database import Database
from adapters.store.repositories.ratings import IS_GOOD
from adapters.store.store import Store
from adapters.store.tables.conversations import TURN_ORDER, InboxRow, OutboxRow, TurnRow
from adapters.store.tables.staff import AuditRow, RatingRow, TicketRow
from core.base.ids import TraceId
from core.base.messages import Outbound
from core.handoff.staff_actions import DESK
from core.tracing.report_fields import TurnKind

_PAGE, _LOOKUPS = 1000, 200

Facts = TypeVar("Facts", bound=tuple[Any, ...])


class TurnFacts(NamedTuple):
    at: datetime
    version: int
    trace_id: str
    conversation: str
    user_id: str
    intent: str | None
    outcome: str
    ms: float
    language: str
    kind: TurnKind
    tier: str | None


class TicketFacts(NamedTuple):
    id: str
    conversation: str
    trace_id: str
    reason: str
    opened_at: datetime
    first_reply_at: datetime | None
    closed_at: datetime | None


class RatingFacts(NamedTuple):
    subject: str
    user_id: str
    kind: str
    score: int
    at: datetime
    is_good: bool


def turns_between(database: Database, start: datetime, end: datetime) -> AsyncIterator[list[TurnFacts]]:
    """Yields pages of the turns in this period, oldest first."""
    query = select(*_columns("turns", TurnFacts._fields)).where(col(TurnRow.at) < end)
    return _pages(database, query, TurnFacts, len(TURN_ORDER), first_page=[col(TurnRow.at) >= start])


async def tickets_open_between(database: Database, start: datetime, end: datetime) -> list[TicketFacts]:
    closed_at = col(TicketRow.closed_at)
    query = select(*_columns("tickets", TicketFacts._fields))
    query = query.where(col(TicketRow.opened_at) < end, closed_at.is_(None) | (closed_at >= start))
    return [ticket async for page in _pages(database, query, TicketFacts, 1) for ticket in page]


async def ratings_since(database: Database, start: datetime) -> list[RatingFacts]:
    query = select(*_columns("ratings", RatingFacts._fields[:-1]), IS_GOOD).where(col(RatingRow.at) >= start)
    return [rating async for page in _pages(database, query, RatingFacts, 2) for rating in page]


async def reply_waits(database: Database, trace_ids: Sequence[str]) -> list[timedelta]:
    """Returns the time from each turn's incoming message to its first reply. Turns with no sent reply are left out."""
    turn, came = col(TurnRow.trace_id), col(InboxRow.received_at)
    # The inbox has no index on the turn, so the message is found among the last that its user sent before the turn.
    received = select(came).where(
        col(InboxRow.user_id) == TurnRow.user_id, came <= TurnRow.at, col(InboxRow.trace_id) == turn
    )
    sent = select(func.min(col(OutboxRow.sent_at))).where(
        col(OutboxRow.trace_id) == turn, col(OutboxRow.kind) == "reply", col(OutboxRow.status) == "sent"
    )
    query = select(received.order_by(came.desc()).limit(1).scalar_subquery(), sent.scalar_subquery())
    waits = []
    for first in range(0, len(trace_ids), _LOOKUPS):
        some = query.select_from(TurnRow).where(turn.in_(trace_ids[first : first + _LOOKUPS]))
        waits += [went - arrived for arrived, went in await database.read(partial(_rows, some)) if arrived and went]
    return waits


async def _pages(
    database: Database,
    query: Select[Any],
    shape: Callable[..., Facts],
    keys: int,
    first_page: Sequence[ColumnElement[bool]] = (),
) -> AsyncIterator[list[Facts]]:
    """Yields the query's rows in pages. Its first `keys` columns must lead an index and be unique together."""
    order, onward = list(query.selected_columns)[:keys], first_page
    while rows := await database.read(partial(_rows, query.where(*onward).order_by(*order).limit(_PAGE))):
        yield [shape(*row) for row in rows]
        onward = [tuple_(*order) > tuple(rows[-1][:keys])]


def _rows(query: Executable, session: Session) -> Sequence[Sequence[Any]]:
    return session.connection().execute(query).all()


def _columns(table: str, names: Sequence[str]) -> list[ColumnElement[Any]]:
    return [SQLModel.metadata.tables[table].c[name] for name in names]


async def was_posted(store: Store, monday: date) -> bool:
    query = select(col(AuditRow.id)).filter_by(key=_key(monday))
    return await store.database.read(lambda session: session.scalar(query) is not None)


async def post_once(store: Store, monday: date, posts: Sequence[Outbound], now: datetime) -> bool:
    """Queues the week's digest unless it was posted before, and returns whether it did.

    The audit log records each digest, and accepts each key only once.
    """

    def write(session: Session) -> bool:
        connection = session.connection()
        if is_first := store.audit.add(connection, DESK, "post_digest", str(monday), now, key=_key(monday)):
            store.outbox.add(connection, posts, "staff", TraceId(""), now)
        return is_first

    return await store.database.write(write)


def _key(monday: date) -> str:
    return f"digest:{monday}"
