"""Keeps the `evictions` table from growing with every record that was ever changed."""

from collections.abc import Iterable

from sqlalchemy import delete, func, select, true
from sqlmodel import Session, col

from adapters.store.database import Database
from adapters.store.office_tables import CachedResultRow, EvictionRow
from adapters.store.purging import Stale, remove
from core.tools.fingerprint import fingerprint
from core.tools.office import Topic

MOST = 5000
_BATCH = 200


async def fold_evictions(database: Database, tools: Iterable[str]) -> int:
    """Replaces the eviction counts of single topics with one count for each tool, and returns the rows removed.

    A topic's generation is its own count plus its tool's. It must never fall, or an evicted result would be valid
    again, so each tool's count rises by more than any count that is removed. This empties the cache, so it is done only
    when the table has more than `MAX_EVICTION_ROWS` rows.
    """
    topic, count = col(EvictionRow.topic), col(EvictionRow.count)
    if await database.read(lambda session: session.scalar(select(func.count(topic))) or 0) <= MOST:
        return 0
    wide = sorted({fingerprint(*Topic(tool)) for tool in tools})
    batch = delete(EvictionRow).where(topic.in_(select(topic).where(topic.not_in(wide)).limit(_BATCH)))
    insert = database.upsert(EvictionRow)
    add = insert.on_conflict_do_update(index_elements=["topic"], set_={"count": count + insert.excluded["count"]})

    def fold(session: Session) -> int:
        gone = session.connection().scalars(batch.returning(count)).all()
        if gone and wide:
            session.connection().execute(add, [{"topic": each, "count": max(gone) + 1} for each in wide])
        return len(gone)

    # This includes the results of tools that only a candidate version has.
    await remove(database, [Stale(CachedResultRow, true())])
    total = 0
    while folded := await database.write(fold):
        total += folded
    return total
