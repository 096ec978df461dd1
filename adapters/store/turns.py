"""Stores the trace of every turn."""

from sqlalchemy import Connection, insert
from sqlmodel import col, select

from adapters.store.database import Database
from adapters.store.documents import as_json
from adapters.store.tables import InboxRow, TurnRow
from core.ids import ConversationId, TraceId
from core.messages import Inbound
from core.tracing.gist import kind_of, tier_of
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
