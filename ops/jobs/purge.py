import math
from datetime import timedelta

from adapters.store import staleness
from adapters.store.purging import remove
from ops.jobs.job import Workshop


async def purge_old(workshop: Workshop) -> str:
    """Deletes the rows that are older than the `retention` settings allow, and reports how many."""
    kept, now = workshop.desk().settings.retention, workshop.services.clock()
    rules = (
        (staleness.recordings, kept.days_of_recordings),
        (staleness.files, kept.days_of_files),
        (staleness.tickets, kept.days_of_tickets),
        (staleness.messages, kept.message_days),
        (staleness.traces, kept.days_of_traces),
        (staleness.conversations, kept.message_days),
        (staleness.changes, kept.message_days),
        (staleness.questions, kept.days_of_traces),
        (staleness.ratings, kept.message_days),
        (staleness.audit, kept.audit_days),
    )
    return report(
        {
            stale.__name__: await remove(workshop.store.database, stale(now - timedelta(days)))
            for stale, days in rules
            if math.isfinite(days)
        }
    )


def report(removed: dict[str, int]) -> str:
    counts = ", ".join(f"{what.replace('_', ' ')}: {count}" for what, count in removed.items() if count)
    return f"Removed {counts or 'nothing'}."
