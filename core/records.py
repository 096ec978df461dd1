"""The interface through which a turn looks up stored history."""

from datetime import datetime
from typing import Protocol

from core.ids import TraceId, UserId
from core.memory.memory import Memory
from core.messages import Outbound
from core.staff.tickets import Ticket


class Records(Protocol):
    async def memories(self, user: UserId) -> list[Memory]:
        """Returns the user's memories, newest first."""

    async def ticket(self, ticket_id: str) -> Ticket | None: ...

    async def replies(self, trace_id: TraceId) -> list[Outbound]:
        """Returns the replies of a past turn."""

    async def sent_at(self, trace_id: TraceId) -> datetime | None:
        """Returns when the send that delivered a turn's reply began, or None if the reply has not been delivered."""
