"""Selects old rows and deletes them in batches. Waiting messages, and those of users with open tickets, are kept."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Delete, Select, delete, exists, func, literal_column, select, true
from sqlalchemy.orm import aliased
from sqlmodel import Session, SQLModel, col

from adapters.store.db.database import Database
from adapters.store.db.word_index import FTS_TABLE
from adapters.store.tables import batch_size
from adapters.store.tables.accounts import PassRow, SignInTryRow
from adapters.store.tables.conversations import ConversationRow, InboxRow, MemoryRow, OutboxRow, ProactiveRow, TurnRow
from adapters.store.tables.gaps import GapQuestionRow, SectionChoiceRow, UnsureRoutingRow
from adapters.store.tables.operations import AlertRow, JobRunRow
from adapters.store.tables.staff import ApprovalRow, AuditRow, FileRow, RatingRow, TicketLineRow, TicketRow
from adapters.store.tables.tools import (
    CachedResultRow,
    ChangeRow,
    EvictionRow,
    LinkRow,
    ProofRow,
    UsedTokenRow,
    WrongTryRow,
)
from adapters.store.tables.versions import RecordingRow
from core.base.ids import fingerprint
from core.state.ports import CacheTopic

MAX_EVICTION_ROWS = 5000
_EVICTION_BATCH = 200
_MERGED_PAGES = 200


class StaleRows(NamedTuple):
    table: type[SQLModel]
    condition: ColumnElement[bool]


async def remove(database: Database, stale: Sequence[StaleRows]) -> int:
    """Deletes the matching rows and returns their number.

    A reader finds the rows and the writer only deletes them, so a new message waits for one batch at most.
    """
    removed = 0
    for row_type, condition in stale:
        table = SQLModel.metadata.tables[str(row_type.__tablename__)]
        key = next(iter(table.primary_key))
        batch = select(key).where(condition).limit(batch_size(table))
        while keys := await database.read(partial(_keys, batch)):
            removed += await database.write(partial(_delete, delete(table).where(key.in_(keys), condition)))
    return removed


def _keys(batch: Select[Any], session: Session) -> Sequence[object]:
    return session.connection().scalars(batch).all()


def _delete(rows: Delete, session: Session) -> int:
    return session.connection().execute(rows).rowcount


_ticket, _inbox, _outbox = aliased(TicketRow), aliased(InboxRow), aliased(OutboxRow)
_IS_OPEN = col(_ticket.status).in_(("waiting", "claimed"))
_WITH_STAFF = select(col(_ticket.user_id)).where(_IS_OPEN)
_UNANSWERED = select(col(_inbox.user_id)).where(col(_inbox.trace_id).is_(None))
_UNSENT = select(col(_outbox.trace_id)).where(col(_outbox.status) == literal_column("'waiting'"))


def messages(before: datetime) -> list[StaleRows]:
    """Selects old messages. An incoming message is deleted after its replies, because it links them to their user."""
    reply_turn, message_turn = col(OutboxRow.trace_id), col(InboxRow.trace_id)
    with_staff = select(col(_inbox.trace_id)).where(
        col(_inbox.user_id).in_(_WITH_STAFF), col(_inbox.trace_id).is_not(None)
    )
    return [
        StaleRows(
            OutboxRow,
            (col(OutboxRow.created_at) < before)
            & (col(OutboxRow.status) != "waiting")
            & reply_turn.not_in(select(col(_ticket.id)).where(_IS_OPEN))
            & reply_turn.not_in(with_staff),
        ),
        StaleRows(
            InboxRow,
            (col(InboxRow.received_at) < before)
            & message_turn.is_not(None)
            & col(InboxRow.user_id).not_in(_WITH_STAFF)
            & ~exists().where(col(_outbox.trace_id) == message_turn),
        ),
        StaleRows(
            ProactiveRow,
            (col(ProactiveRow.at) < before)
            & ~exists().where(col(_inbox.channel) == ProactiveRow.channel, col(_inbox.key) == ProactiveRow.key),
        ),
    ]


def traces(before: datetime) -> list[StaleRows]:
    is_done = col(TurnRow.user_id).not_in(_WITH_STAFF) & col(TurnRow.trace_id).not_in(_UNSENT)
    return [StaleRows(TurnRow, (col(TurnRow.at) < before) & is_done)]


def conversations(before: datetime) -> list[StaleRows]:
    """Selects idle conversations that have no traces left. A deleted conversation numbers its turns from 1 again."""
    user = col(ConversationRow.user_id)
    has_traces = exists().where(col(TurnRow.conversation) == col(ConversationRow.id))
    is_over = user.not_in(_WITH_STAFF) & user.not_in(_UNANSWERED) & ~has_traces
    return [StaleRows(ConversationRow, (col(ConversationRow.last_turn_at) < before) & is_over)]


def changes(before: datetime) -> list[StaleRows]:
    user = col(ChangeRow.user_id)
    return [
        StaleRows(ChangeRow, (col(ChangeRow.begun_at) < before) & user.not_in(_WITH_STAFF) & user.not_in(_UNANSWERED))
    ]


def questions(before: datetime) -> list[StaleRows]:
    """Selects the questions copied from messages for staff to review, if they are old or their turn is gone."""
    return [
        StaleRows(row, (col(row.at) < before) | ~exists().where(col(TurnRow.trace_id) == col(row.trace_id)))
        for row in (GapQuestionRow, SectionChoiceRow, UnsureRoutingRow)
    ]


def ratings(before: datetime) -> list[StaleRows]:
    return [StaleRows(RatingRow, (col(RatingRow.at) < before) & col(RatingRow.user_id).not_in(_WITH_STAFF))]


def tickets(before: datetime) -> list[StaleRows]:
    """Selects old closed tickets and their rows. The ticket is last, so that an interrupted run leaves no orphans."""
    over = select(col(_ticket.id)).where(
        col(_ticket.status) == "closed", col(_ticket.closed_at) < before, col(_ticket.id).not_in(_UNSENT)
    )
    return [
        StaleRows(OutboxRow, col(OutboxRow.trace_id).in_(over)),
        StaleRows(TicketLineRow, col(TicketLineRow.ticket_id).in_(over)),
        StaleRows(ApprovalRow, col(ApprovalRow.ticket_id).in_(over)),
        StaleRows(TicketRow, col(TicketRow.id).in_(over)),
    ]


def files(before: datetime) -> list[StaleRows]:
    user = col(FileRow.user_id)
    being_sent = select(col(_ticket.user_id)).where(col(_ticket.id).in_(_UNSENT))
    is_done = user.not_in(_WITH_STAFF) & user.not_in(_UNANSWERED) & user.not_in(being_sent)
    return [StaleRows(FileRow, (col(FileRow.at) < before) & is_done)]


def recordings(before: datetime) -> list[StaleRows]:
    return [StaleRows(RecordingRow, (col(RecordingRow.at) < before) & col(RecordingRow.user_id).not_in(_WITH_STAFF))]


def audit(before: datetime) -> list[StaleRows]:
    is_open = col(AuditRow.subject).in_(select(col(_ticket.id)).where(_IS_OPEN))
    return [StaleRows(AuditRow, (col(AuditRow.at) < before) & ~is_open)]


def alerts(before: datetime) -> list[StaleRows]:
    return [StaleRows(AlertRow, col(AlertRow.last_at) < before)]


def job_runs(before: datetime) -> list[StaleRows]:
    return [StaleRows(JobRunRow, col(JobRunRow.started_at) < before)]


def memories(before: datetime) -> list[StaleRows]:
    return [StaleRows(MemoryRow, col(MemoryRow.at) < before)]


def tool_results(now: datetime) -> list[StaleRows]:
    return [StaleRows(CachedResultRow, col(CachedResultRow.keep_until) < now)]


def proofs(now: datetime) -> list[StaleRows]:
    return [StaleRows(row, col(row.until) < now) for row in (ProofRow, WrongTryRow, LinkRow, UsedTokenRow)]


def sign_ins(now: datetime) -> list[StaleRows]:
    return [StaleRows(row, col(row.until) < now) for row in (PassRow, SignInTryRow)]


async def compact_word_index(database: Database) -> None:
    """Merges SQLite's full-text index a little at a time, which drops the hashed terms of deleted turns for good."""

    def merge(pages: int, session: Session) -> bool:
        if (connection := session.connection()).dialect.name != "sqlite":
            return False
        before = connection.scalar(select(func.total_changes())) or 0
        connection.exec_driver_sql(f"INSERT INTO {FTS_TABLE} ({FTS_TABLE}, rank) VALUES ('merge', ?)", (pages,)).close()
        return (connection.scalar(select(func.total_changes())) or 0) - before > 1

    pages = -_MERGED_PAGES  # A negative number begins a merge of the whole index, and a positive one continues it.
    while await database.write(partial(merge, pages)):
        pages = _MERGED_PAGES


async def compact_evictions(database: Database, tools: Iterable[str]) -> int:
    """Replaces the eviction counts of single topics with one count for each tool, and returns the rows removed.

    A topic's generation is its own count plus its tool's. It must never fall, or an evicted result would be valid
    again, so each tool's count rises by more than any count that is removed. This empties the cache, so it is done only
    when the table has more than `MAX_EVICTION_ROWS` rows.
    """
    topic, count = col(EvictionRow.topic), col(EvictionRow.count)
    if await database.read(lambda session: session.scalar(select(func.count(topic))) or 0) <= MAX_EVICTION_ROWS:
        return 0
    wide = sorted({fingerprint(*CacheTopic(tool)) for tool in tools})
    batch = delete(EvictionRow).where(topic.in_(select(topic).where(topic.not_in(wide)).limit(_EVICTION_BATCH)))
    insert = database.upsert(EvictionRow)
    add = insert.on_conflict_do_update(index_elements=["topic"], set_={"count": count + insert.excluded["count"]})

    def fold(session: Session) -> int:
        gone = session.connection().scalars(batch.returning(count)).all()
        if gone and wide:
            session.connection().execute(add, [{"topic": each, "count": max(gone) + 1} for each in wide])
        return len(gone)

    # This includes the results of tools that only a candidate version has.
    await remove(database, [StaleRows(CachedResultRow, true())])
    total = 0
    while folded := await database.write(fold):
        total += folded
    return total
