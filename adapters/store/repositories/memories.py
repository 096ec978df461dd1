"""Stores each user's long-term memories, and finds the ended conversations that have not been summarised yet."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, insert, update
from sqlmodel import Session, col, select

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.tables.conversations import ConversationRow, MemoryRow
from core.base.ids import UserId
from core.state.memory import Memory, with_memory_added

_OF_USER = select(MemoryRow.memory).filter_by(user_id=bindparam("user")).order_by(col(MemoryRow.at).desc())


def add_memories(connection: Connection, user: UserId, new: Sequence[Memory]) -> None:
    """Adds the memories and deletes the ones that they replace."""
    if not new:
        return
    before = after = _of(connection, user)
    for memory in new:
        after = with_memory_added(after, memory)
    gone = [memory.key for memory in before if memory not in after]
    connection.execute(delete(MemoryRow).where(col(MemoryRow.user_id) == user, col(MemoryRow.key).in_(gone)))
    for memory in (memory for memory in after if memory not in before):
        row = {"user_id": user, "key": memory.key, "at": memory.at, "memory": as_json(memory)}
        connection.execute(insert(MemoryRow), row)


def _of(connection: Connection, user: UserId) -> list[Memory]:
    return [Memory.model_validate_json(stored) for stored in connection.scalars(_OF_USER, {"user": user})]


class MemoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user: UserId) -> list[Memory]:
        """Returns the user's memories, newest first."""
        return await self._database.read(lambda session: _of(session.connection(), user))

    async def unsummarized(self, idle_since: datetime, most: int) -> Sequence[ConversationRow]:
        last_turn_at = col(ConversationRow.last_turn_at)
        query = select(ConversationRow).where(
            col(ConversationRow.summarized_version) < col(ConversationRow.version), last_turn_at <= idle_since
        )
        return await self._database.read(lambda session: session.exec(query.order_by(last_turn_at).limit(most)).all())

    async def summarize(self, ended: ConversationRow, memories: Sequence[Memory]) -> None:
        """Stores the memories of an ended conversation and marks it as summarised.

        It does nothing if the conversation has changed meanwhile: its next turn has already stored or erased the
        episode.
        """
        cover = (
            update(ConversationRow)
            .filter_by(id=ended.id, version=ended.version, summarized_version=ended.summarized_version)
            .values(summarized_version=ended.version)
        )

        def write(session: Session) -> None:
            if session.connection().execute(cover).rowcount:
                add_memories(session.connection(), UserId(ended.user_id), memories)

        await self._database.write(write)
