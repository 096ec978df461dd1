"""Stores the trace of every turn, and searches the turns a page at a time, newest first."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, column, func, insert, literal_column, table, tuple_
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.db.word_index import FTS_TABLE, position, row_for, terms_to_find
from adapters.store.tables.conversations import InboxRow, TurnRow, TurnWordsRow
from core.base.ids import ConversationId, TraceId
from core.base.messages import Inbound
from core.tracing.report_fields import kind_of, tier_of
from core.tracing.trace import Trace

_INSERT = insert(TurnRow)


class TurnStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Two turns of one millisecond share a key about once in a million, which must not fail the commit.
        self._add_words = database.upsert(TurnWordsRow).on_conflict_do_nothing()

    def add(self, connection: Connection, trace: Trace, version: int) -> None:
        searchable = trace.model_dump(
            include={"trace_id", "conversation", "at", "intent", "outcome", "ms", "desk_version", "language"}
        )
        searchable |= {"kind": kind_of(trace), "tier": tier_of(trace)}
        connection.execute(_INSERT, searchable | {"user_id": trace.user, "version": version, "trace": as_json(trace)})
        connection.execute(self._add_words, row_for(trace))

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

    async def around(self, turn: Trace, each_way: int) -> list[Trace]:
        """Returns a turn with the turns before and after it in its conversation, oldest first."""
        query = select(TurnRow.version).filter_by(trace_id=turn.trace_id)
        version = await self._database.read(lambda session: session.exec(query).first()) or 0
        return await self.between(turn.conversation, version - each_way - 1, version + each_way)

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
    text: str = ""
    """Words or a record's number, all of which the turn must hold."""


async def find_turns(database: Database, wanted: TurnFilter, most: int) -> list[Trace]:
    def read(session: Session) -> list[Trace]:
        dialect = session.connection().dialect.name
        query = holding_words(wanted, dialect, most) if wanted.text else matching(wanted).limit(most)
        return list(map(Trace.model_validate_json, session.exec(query)))

    return await database.read(read)


def holding_words(wanted: TurnFilter, dialect: str, most: int) -> SelectOfScalar[str]:
    """Takes the newest matches from the full-text index, and reads only their turns."""
    if not (terms := " ".join(terms_to_find(wanted.text, wanted.user, wanted.intent, wanted.outcome))):
        return select(TurnRow.trace).limit(0)
    if dialect == "sqlite":
        key = table(FTS_TABLE, column("rowid")).c.rowid
        keys = select(key).where(literal_column(FTS_TABLE).match(terms))
    else:
        key, stored = table(str(TurnWordsRow.__tablename__), column("id"), column("terms")).c
        held, asked = (func.string_to_array(each, literal_column("' '")) for each in (stored, terms))
        keys = select(key).where(held.bool_op("@>")(asked))
    if wanted.since:
        keys = keys.where(key >= position(wanted.since))
    if wanted.before:
        keys = keys.where(key < position(wanted.before))
    if wanted.older_than:
        keys = keys.where(key < position(*wanted.older_than))
    newest = col(TurnWordsRow.id).in_(keys.order_by(key.desc()).limit(most))
    return select(TurnRow.trace).join(TurnWordsRow).where(newest).order_by(col(TurnWordsRow.id).desc())


def matching(wanted: TurnFilter) -> SelectOfScalar[str]:
    at, trace_id = col(TurnRow.at), col(TurnRow.trace_id)
    conditions: list[ColumnElement[bool]] = []
    if wanted.user:
        conditions.append(col(TurnRow.user_id) == wanted.user)
    for field, value in ((col(TurnRow.intent), wanted.intent), (col(TurnRow.outcome), wanted.outcome)):
        if value:
            # A user has few turns and an intent has many, which SQLite cannot know. `concat` keeps it off the worse
            # index.
            conditions.append((field.concat("") if wanted.user else field) == value)
    if wanted.since:
        conditions.append(at >= wanted.since)
    if wanted.before:
        conditions.append(at < wanted.before)
    if wanted.older_than:
        conditions += [at <= wanted.older_than[0], tuple_(at, trace_id) < wanted.older_than]
    return select(TurnRow.trace).where(*conditions).order_by(at.desc(), trace_id.desc())
