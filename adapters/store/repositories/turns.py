"""Stores the trace of every turn, and searches the turns a page at a time, newest first."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, insert, tuple_
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.tables.conversations import InboxRow, TurnRow
from core.base.ids import ConversationId, TraceId
from core.base.messages import Inbound
from core.tracing.report_fields import kind_of, tier_of
from core.tracing.trace import Trace

_INSERT = insert(TurnRow)


class TurnStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, connection: Connection, trace: Trace, version: int) -> None:
        searchable = trace.model_dump(
            include={"trace_id", "conversation", "at", "intent", "outcome", "ms", "desk_version", "language"}
        )
        searchable |= {"kind": kind_of(trace), "tier": tier_of(trace)}
        connection.execute(_INSERT, searchable | {"user_id": trace.user, "version": version, "trace": as_json(trace)})

    async def get(self, trace_id: TraceId) -> Trace | None:
        query = select(TurnRow.trace).filter_by(trace_id=trace_id)
        found = await self._database.read(lambda session: session.exec(query).first())
        return Trace.model_validate_json(found) if found else None

    async def answering(self, message: Inbound) -> Trace:
        """Returns the trace of the turn that answered this message."""
        handled = select(InboxRow.trace_id).filter_by(channel=message.address.channel, key=message.key)
        query = select(TurnRow.trace).filter_by(trace_id=handled.scalar_subquery())
        return Trace.model_validate_json(await self._database.read(lambda session: session.exec(query).one()))

    async def leading_to(self, last: Trace, most: int) -> list[Trace]:
        """Returns a turn and the earlier turns of its conversation, newest first."""
        version = select(TurnRow.version).filter_by(trace_id=last.trace_id).scalar_subquery()
        query = select(TurnRow.trace).filter_by(conversation=last.conversation).where(col(TurnRow.version) <= version)
        query = query.order_by(col(TurnRow.version).desc()).limit(most)
        found = await self._database.read(lambda session: session.exec(query).all())
        return [Trace.model_validate_json(trace) for trace in found]

    async def between(self, conversation: ConversationId, after: int, up_to: int) -> list[Trace]:
        """Returns the turns that took a conversation from version `after` to version `up_to`."""
        version = col(TurnRow.version)
        query = select(TurnRow.trace).filter_by(conversation=conversation).where(version > after, version <= up_to)
        found = await self._database.read(lambda session: session.exec(query.order_by(version)).all())
        return [Trace.model_validate_json(trace) for trace in found]


@dataclass(frozen=True)
class TurnFilter:
    user: str | None = None
    intent: str | None = None
    outcome: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    older_than: tuple[datetime, str] | None = None
    """The time and ID of the last turn on the previous page."""


async def find_turns(database: Database, wanted: TurnFilter, most: int) -> list[Trace]:
    query = matching(wanted).limit(most)
    return await database.read(lambda session: list(map(Trace.model_validate_json, session.exec(query))))


def matching(wanted: TurnFilter) -> SelectOfScalar[str]:
    at, trace_id = col(TurnRow.at), col(TurnRow.trace_id)
    conditions: list[ColumnElement[bool]] = []
    if wanted.user:
        conditions.append(col(TurnRow.user_id) == wanted.user)
    for column, value in ((col(TurnRow.intent), wanted.intent), (col(TurnRow.outcome), wanted.outcome)):
        if value:
            # A user has few turns and an intent has many, which SQLite cannot know. `concat` keeps it off the worse
            # index.
            conditions.append((column.concat("") if wanted.user else column) == value)
    if wanted.since:
        conditions.append(at >= wanted.since)
    if wanted.before:
        conditions.append(at < wanted.before)
    if wanted.older_than:
        conditions += [at <= wanted.older_than[0], tuple_(at, trace_id) < wanted.older_than]
    return select(TurnRow.trace).where(*conditions).order_by(at.desc(), trace_id.desc())
