"""Gives turns read access to stored history."""

from adapters.store.store import Store
from adapters.store.tables.conversations import OutboxRow
from core.base.ids import TraceId, UserId
from core.base.messages import Inbound, Outbound
from core.state.memory import Memory
from core.state.tickets import PendingRequest, Ticket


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

    async def was_sent_before(self, trace_id: TraceId, message: Inbound) -> bool:
        """Goes by the order of writes, since clocks step back and differ between machines."""
        rows = await self._rows(trace_id)
        if not rows or not (sent_at := rows[-1].sent_at):  # A question comes in the turn's last reply.
            return False
        follows = await self._store.inbox.follows(message)
        return sent_at <= message.received_at if follows is None else (rows[-1].id or 0) <= follows

    async def pending_requests(self, subject: str) -> list[PendingRequest]:
        return await self._store.requests.pending(subject)

    async def _rows(self, trace_id: TraceId) -> list[OutboxRow]:
        return [row for row in await self._store.outbox.of_turn(trace_id) if row.kind == "reply"]
