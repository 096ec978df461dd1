"""Stores the token usage and cost of language models, by day."""

from collections.abc import Sequence
from datetime import date, datetime

from sqlmodel import Session, SQLModel, col, func, select

from adapters.store.db.database import Database
from adapters.store.repositories.alerts import AlertStore
from adapters.store.tables.operations import AlertRow, SpendingRow
from core.base.alerts import Alert
from core.llm.prices import Usage

_SUMMED = ("calls", "tokens_in", "tokens_out", "cache_read", "cache_written", "cost")


class SpendingStore:
    def __init__(self, database: Database, alerts: AlertStore) -> None:
        self._database, self._alerts = database, alerts
        insert, columns = database.upsert(SpendingRow), SQLModel.metadata.tables["spending"].c
        self._add = insert.on_conflict_do_update(
            index_elements=["day", "model", "purpose"],
            set_={name: columns[name] + insert.excluded[name] for name in _SUMMED},
        )

    async def add(self, day: date, model: str, purpose: str, usage: Usage, cost: float) -> None:
        row = usage.model_dump() | {"day": day, "model": model, "purpose": purpose, "calls": 1, "cost": cost}
        await self._database.write(lambda session: session.connection().execute(self._add, row))

    async def spent_on(self, day: date) -> float:
        query = select(func.sum(SpendingRow.cost)).where(SpendingRow.day == day)
        return await self._database.read(lambda session: session.exec(query).one() or 0.0)

    async def between(self, first: date, last: date) -> Sequence[SpendingRow]:
        """Returns the rows from `first` to `last` inclusive, ordered by day and then by cost, highest first."""
        day = col(SpendingRow.day)
        query = select(SpendingRow).where(day.between(first, last)).order_by(day, col(SpendingRow.cost).desc())
        return await self._database.read(lambda session: session.exec(query).all())

    async def alert(self, alert: Alert, now: datetime) -> None:
        await self._alerts.report(alert, now)

    async def alert_once(self, alert: Alert, now: datetime) -> None:
        def write(session: Session) -> None:
            if not session.get(AlertRow, (alert.kind, alert.subject)):
                self._alerts.add(session.connection(), alert, now)

        await self._database.write(write)
