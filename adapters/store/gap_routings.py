"""Messages that the router was unsure of, waiting for a label."""

from collections.abc import Sequence

from sqlalchemy import update
from sqlmodel import Session, col, select

from adapters.store.database import Database
from adapters.store.gap_tables import UnsureRoutingRow as Row
from adapters.store.gaps import stored_turns


class UnsureRoutingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, routings: Sequence[Row]) -> None:
        insert = self._database.upsert(Row).on_conflict_do_nothing()

        def write(session: Session) -> None:
            stored = stored_turns(session, [each.trace_id for each in routings])
            for routing in (each for each in routings if each.trace_id in stored):
                session.connection().execute(insert, routing.model_dump())

        if routings:
            await self._database.write(write)

    async def waiting(self, most: int) -> Sequence[Row]:
        """Newest first. A text that was settled once stays so."""
        settled = select(Row.key).filter_by(settled=True)
        query = select(Row).where(col(Row.key).not_in(settled)).order_by(col(Row.at).desc()).limit(most)
        return await self._database.read(lambda session: session.exec(query).all())

    async def get(self, trace_id: str) -> Row | None:
        return await self._database.read(lambda session: session.get(Row, trace_id))

    async def settle(self, key: str) -> int:
        change = update(Row).filter_by(key=key, settled=False).values(settled=True)
        return await self._database.write(lambda session: session.connection().execute(change).rowcount)
