"""The jobs that delete old and expired data."""

import math
from datetime import timedelta

from adapters.store.maintenance import retention
from adapters.store.maintenance.retention import compact_evictions, compact_word_index, remove
from ops.jobs.job import JobContext

_KEPT_DAYS = 30
_MOST_DAYS = 36_500  # A huge setting meant as "forever" would overflow the date arithmetic.


async def purge_old(job_context: JobContext) -> str:
    """Deletes the rows that are older than the `retention` settings allow, and reports how many."""
    kept, now = job_context.desk().settings.retention, job_context.services.clock()
    rules = (
        (retention.recordings, kept.days_of_recordings),
        (retention.files, kept.days_of_files),
        (retention.tickets, kept.days_of_tickets),
        (retention.messages, kept.message_days),
        (retention.traces, kept.days_of_traces),
        (retention.conversations, kept.message_days),
        (retention.changes, kept.message_days),
        (retention.questions, kept.days_of_traces),
        (retention.ratings, kept.message_days),
        (retention.audit, kept.audit_days),
    )
    removed = {
        stale.__name__: await remove(job_context.store.database, stale(now - timedelta(days)))
        for stale, days in rules
        if math.isfinite(days)
    }
    await compact_word_index(job_context.store.database)
    return _removal_report(removed)


def _removal_report(removed: dict[str, int]) -> str:
    counts = ", ".join(f"{what.replace('_', ' ')}: {count}" for what, count in removed.items() if count)
    return f"Removed {counts or 'nothing'}."


async def expire_stale(job_context: JobContext) -> str:
    """Empties the caches and deletes the rows that expire regardless of the `retention` settings."""
    job_context.empty_caches()
    database, desk, now = job_context.store.database, job_context.desk(), job_context.services.clock()
    rules = (
        (retention.alerts, _KEPT_DAYS),
        (retention.job_runs, _KEPT_DAYS),
        (retention.memories, min(desk.settings.memory.keep_days, _MOST_DAYS)),
        (retention.tool_results, 0),
        (retention.proofs, 0),
        (retention.sign_ins, 0),
    )
    removed = {stale.__name__: await remove(database, stale(now - timedelta(days))) for stale, days in rules}
    tools = [tool.name for tool in (*desk.tools.values(), *desk.identity_tools.values())]
    return _removal_report(removed | {"evictions": await compact_evictions(database, tools)})
