from datetime import timedelta

from adapters.store import staleness
from adapters.store.evictions import fold_evictions
from adapters.store.purging import remove
from ops.jobs.job import Workshop
from ops.jobs.purge import report

_KEPT_DAYS = 30
_MOST_DAYS = 36_500  # # A huge setting meant as "forever" would overflow the date arithmetic.


async def expire_stale(workshop: Workshop) -> str:
    """Empties the caches and deletes the rows that expire regardless of the `retention` settings."""
    workshop.empty_caches()
    database, desk, now = workshop.store.database, workshop.desk(), workshop.services.clock()
    rules = (
        (staleness.alerts, _KEPT_DAYS),
        (staleness.job_runs, _KEPT_DAYS),
        (staleness.memories, min(desk.settings.memory.keep_days, _MOST_DAYS)),
        (staleness.tool_results, 0),
        (staleness.proofs, 0),
        (staleness.sign_ins, 0),
    )
    removed = {stale.__name__: await remove(database, stale(now - timedelta(days))) for stale, days in rules}
    tools = [tool.name for tool in (*desk.tools.values(), *desk.identity_tools.values())]
    return report(removed | {"evictions": await fold_evictions(database, tools)})
