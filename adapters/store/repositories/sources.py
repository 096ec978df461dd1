"""Stores the knowledge base's sources, one in each row, so that every process builds the same index."""

from collections.abc import Collection, Sequence

from sqlalchemy import delete
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.tables.knowledge import SourceRow
from core.base.ids import new_id
from knowledge.sources import Source

_PER_QUERY = 50


class StoredSources:
    """Stores the sources and caches what it reads, so that a later load fetches only the rows that have changed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_stamp: dict[str, Source] = {}

    async def load(self) -> list[Source]:
        self._by_stamp = await self._database.read(self._read)
        return list(self._by_stamp.values())

    async def change(self, saved: Sequence[Source], removed: Collection[str]) -> None:
        stamped = {new_id(): source for source in saved}
        insert = self._database.upsert(SourceRow)
        upsert = insert.on_conflict_do_update(
            index_elements=["name"], set_={"stamp": insert.excluded.stamp, "source": insert.excluded.source}
        )

        def work(session: Session) -> None:
            for name in removed:
                session.connection().execute(delete(SourceRow).where(col(SourceRow.name) == name))
            for stamp, source in stamped.items():
                row = {"name": source.name, "stamp": stamp, "source": source.model_dump_json(exclude_defaults=True)}
                session.connection().execute(upsert, row)

        await self._database.write(work)
        self._by_stamp = self._by_stamp | stamped

    def _read(self, session: Session) -> dict[str, Source]:
        """Reads the sources, and reads again if a sync commits meanwhile, so that it never returns half of a sync."""
        known = dict(self._by_stamp)
        while True:
            stamps = dict(session.exec(select(SourceRow.stamp, SourceRow.name)).all())
            if not (new := [name for stamp, name in stamps.items() if stamp not in known]):
                return {stamp: known[stamp] for stamp in stamps}
            for first in range(0, len(new), _PER_QUERY):
                rows = select(SourceRow.stamp, SourceRow.source).where(
                    col(SourceRow.name).in_(new[first : first + _PER_QUERY])
                )
                known |= {stamp: Source.model_validate_json(source) for stamp, source in session.exec(rows)}
