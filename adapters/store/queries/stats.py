"""Statistics on the queues, open tickets and model costs. No query here slows down as more turns are stored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, literal_column, select
from sqlalchemy.orm import Mapped
from sqlmodel import col

from adapters.store.db.database import Database
from adapters.store.tables.conversations import InboxRow, OutboxRow
from adapters.store.tables.operations import SpendingRow
from adapters.store.tables.staff import TicketRow

_FOLLOWED = 20_000


@dataclass(frozen=True)
class QueueStats:
    length: int
    oldest: datetime | None


@dataclass(frozen=True)
class StoreStats:
    queues: dict[str, QueueStats]
    tickets: dict[str, int]
    """The number of open tickets, by status."""
    models: Sequence[tuple[str, int, int, int, float]]
    """Each model's name, calls, input tokens, output tokens and cost."""


async def read_stats(database: Database) -> StoreStats:
    return await database.read(lambda session: _stats(session.connection()))


def _stats(connection: Connection) -> StoreStats:
    def queue(since: Mapped[datetime], waits: ColumnElement[bool]) -> QueueStats:
        return QueueStats(*connection.execute(select(func.count(), func.min(since)).where(waits)).one())

    status, model, tickets = col(TicketRow.status), col(SpendingRow.model), {"waiting": 0, "claimed": 0}
    open_tickets = select(status, func.count()).where(status.in_(tickets)).group_by(status)
    sums = [func.sum(getattr(SpendingRow, name)) for name in ("calls", "tokens_in", "tokens_out", "cost")]
    return StoreStats(
        {
            "inbox": queue(col(InboxRow.received_at), col(InboxRow.trace_id).is_(None)),
            "outbox": queue(col(OutboxRow.created_at), col(OutboxRow.status) == literal_column("'waiting'")),
        },
        tickets | dict(connection.execute(open_tickets).all()),
        [tuple(row) for row in connection.execute(select(model, *sums).group_by(model))],
    )


class DeliveryCounter:
    """Counts the outcomes of outgoing messages. Each update reads only the rows that are new or were still waiting."""

    def __init__(self, database: Database, last: int) -> None:
        self._database, self._last = database, last
        self._waiting: list[int] = []
        self.ended = Counter[tuple[str, str]]()
        """The number of messages that are no longer waiting, by channel and status."""

    @classmethod
    async def from_now(cls, database: Database) -> "DeliveryCounter":
        last = await database.read(lambda session: session.scalar(select(func.max(OutboxRow.id))))
        return cls(database, last or 0)

    async def catch_up(self) -> None:
        """Updates the counts. Calls must not overlap."""
        number = col(OutboxRow.id)
        rows = select(number, col(OutboxRow.channel), col(OutboxRow.status))
        queries = (
            rows.where(number.in_(self._waiting)),
            rows.where(number > self._last).order_by(number).limit(_FOLLOWED - len(self._waiting)),
        )
        found = await self._database.read(lambda s: [row for query in queries for row in s.connection().execute(query)])
        self._last = max([self._last, *(row.id for row in found)])
        self._waiting = [row.id for row in found if row.status == "waiting"]
        self.ended.update((row.channel, row.status) for row in found if row.status != "waiting")
