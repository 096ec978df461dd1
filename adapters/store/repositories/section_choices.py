"""Stores the sections that customers chose for their questions."""

from collections.abc import Collection, Sequence

from sqlalchemy import delete, update
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.repositories.gaps import stored_turns
from adapters.store.tables.gaps import SectionChoiceRow as Row


class SectionChoiceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, choices: Sequence[Row], taken_back: Collection[str]) -> None:
        """Stores each question's latest choice. `taken_back` are the questions that no offered section answered."""
        insert = self._database.upsert(Row)
        put = insert.on_conflict_do_update(index_elements=["trace_id"], set_={"scope": insert.excluded["scope"]})

        def write(session: Session) -> None:
            stored = stored_turns(session, [each.trace_id for each in choices])
            for choice in (each for each in choices if each.trace_id in stored):
                session.connection().execute(put, choice.model_dump())
            session.connection().execute(delete(Row).where(col(Row.trace_id).in_(taken_back)))

        await self._database.write(write)

    async def waiting(self, most: int) -> Sequence[Row]:
        """Returns the choices to confirm, newest first. A text that was settled is not offered again."""
        settled = select(Row.text).filter_by(settled=True)
        query = select(Row).where(col(Row.text).not_in(settled)).order_by(col(Row.at).desc()).limit(most)
        return await self._database.read(lambda session: session.exec(query).all())

    async def settle(self, trace_id: str) -> None:
        change = update(Row).filter_by(trace_id=trace_id).values(settled=True)
        await self._database.write(lambda session: session.connection().execute(change))
