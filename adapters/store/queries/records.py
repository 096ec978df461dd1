"""Gives turns read access to stored history."""

from datetime import datetime

from adapters.store.store import Store
from adapters.store.tables.conversations import OutboxRow
from core.base.ids import TraceId, UserId
from core.base.messages import Outbound
from core.state.memory import Memory
from core.state.tickets import Ticket


class StoredRecords:
    """Implements `Records`, through which a turn reads memories, tickets and earlier replies."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def memories(self, user: UserId) -> list[Memory]:
        return await self._store.memories.of(user)

    async def ticket(self, ticket_id: str) -> Ticket | None:
        return await self._store.tickets.get(ticket_id)

    async def replies(self, trace_id: TraceId) -> list[Outbound]:
        return [Outbound.model_validate_json(row.message) for row in await self._rows(trace_id)]

    async def sent_at(self, trace_id: TraceId) -> datetime | None:
        """Returns when the turn's last reply was sent. The last one is used because a question comes at the end."""
        rows = await self._rows(trace_id)
        return rows[-1].sent_at if rows else None

    async def _rows(self, trace_id: TraceId) -> list[OutboxRow]:
        return [row for row in await self._store.outbox.of_turn(trace_id) if row.kind == "reply"]
