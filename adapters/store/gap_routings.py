"""Stores the messages that the router was unsure of until staff label them."""

from collections.abc import Sequence

from sqlalchemy import update
from sqlmodel import Session, col, select

from adapters.store.database import Database
from adapters.store.gap_tables import UnsureRoutingRow
from adapters.store.gaps import stored_turns


class UnsureRoutingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, routings: Sequence[UnsureRoutingRow]) -> None:
        insert = self._database.upsert(UnsureRoutingRow).on_conflict_do_nothing()

        def write(session: Session) -> None:
            stored = stored_turns(session, [each.trace_id for each in routings])
            for routing in (each for each in routings if each.trace_id in stored):
                session.connection().execute(insert, routing.model_dump())

        if routings:
            await self._database.write(write)

    async def waiting(self, most: int) -> Sequence[UnsureRoutingRow]:
        """Returns the messages to label, newest first. A text that was labelled or skipped is not offered again."""
        settled = select(UnsureRoutingRow.key).filter_by(settled=True)
        query = (
            select(UnsureRoutingRow)
            .where(col(UnsureRoutingRow.key).not_in(settled))
            .order_by(col(UnsureRoutingRow.at).desc())
            .limit(most)
        )
        return await self._database.read(lambda session: session.exec(query).all())

    async def get(self, trace_id: str) -> UnsureRoutingRow | None:
        return await self._database.read(lambda session: session.get(UnsureRoutingRow, trace_id))

    async def settle(self, key: str) -> int:
        change = update(UnsureRoutingRow).filter_by(key=key, settled=False).values(settled=True)
        return await self._database.write(lambda session: session.connection().execute(change).rowcount)
