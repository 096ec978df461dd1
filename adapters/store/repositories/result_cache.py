"""Caches tool results in the database, so that they survive a restart and are evicted for every process at once."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, func, select
from sqlmodel import col

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.tables.tools import CachedResultRow, EvictionRow
from core.base.ids import fingerprint
from core.state.ports import CacheEntry, CacheTopic

_THIS = col(CachedResultRow.key) == bindparam("key")
_GENERATION = select(func.coalesce(func.sum(EvictionRow.count), 0)).where(
    (col(EvictionRow.topic) == bindparam("narrow")) | (col(EvictionRow.topic) == bindparam("wide"))
)
_CURRENT = col(CachedResultRow.generation) == _GENERATION.scalar_subquery()
_LOOK_UP = select(
    select(col(CachedResultRow.entry)).where(_THIS, _CURRENT).scalar_subquery(), _GENERATION.scalar_subquery()
)


class ResultCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.upsert(CachedResultRow)
        latest = {name: insert.excluded[name] for name in ("user_id", "generation", "keep_until", "entry")}
        self._keep = insert.on_conflict_do_update(index_elements=["key"], set_=latest)
        self._evict = database.upsert(EvictionRow).on_conflict_do_update(
            index_elements=["topic"], set_={"count": col(EvictionRow.count) + 1}
        )

    async def look_up(self, key: str, topic: CacheTopic) -> tuple[CacheEntry | None, int]:
        names = {"key": key, "narrow": fingerprint(*topic), "wide": fingerprint(*CacheTopic(topic.tool))}
        entry, generation = await self._database.read(
            lambda session: session.connection().execute(_LOOK_UP, names).one()
        )
        return CacheEntry.model_validate_json(entry) if entry else None, int(generation)

    async def keep(self, key: str, entry: CacheEntry, generation: int) -> None:
        row = {"key": key, "user_id": entry.user, "generation": generation, "keep_until": entry.keep_until}
        row["entry"] = as_json(entry)
        await self._database.write(lambda session: session.connection().execute(self._keep, row).close())

    async def drop(self, key: str) -> None:
        this = delete(CachedResultRow).where(col(CachedResultRow.key) == key)
        await self._database.write(lambda session: session.connection().execute(this).close())

    async def evict(self, topics: Sequence[CacheTopic]) -> None:
        if rows := [{"topic": fingerprint(*topic), "count": 1} for topic in sorted(topics)]:
            await self._database.write(lambda session: session.connection().execute(self._evict, rows).close())
