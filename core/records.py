"""What a turn may look up about the past."""

from datetime import datetime
from typing import Protocol

from core.ids import TraceId, UserId
from core.memory.memory import Memory
from core.messages import Outbound
from core.staff.tickets import Ticket


class Records(Protocol):
    async def memories(self, user: UserId) -> list[Memory]:
        """Newest first."""

    async def ticket(self, ticket_id: str) -> Ticket | None: ...

    async def replies(self, trace_id: TraceId) -> list[Outbound]:
        """What a past turn said."""

    async def sent_at(self, trace_id: TraceId) -> datetime | None:
        """When the send that delivered a turn's reply began; None while the customer can't have seen it."""
