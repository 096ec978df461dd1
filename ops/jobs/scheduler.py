"""Runs the jobs inside `frontdesk serve`. The schedule is derived from the recorded runs and has no other state."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.interval import IntervalTrigger

from adapters.store.tables.operations import JobRunRow
from ops.jobs.job import Job, JobContext, run_job


def next_run(job: Job, last: JobRunRow | None, now: datetime) -> datetime:
    """Returns when the job is next due. If any runs were missed, it runs once, now."""
    return max(now, min(last.started_at, now) + job.every) if last else now


@asynccontextmanager
async def scheduled(jobs: Sequence[Job], job_context: JobContext) -> AsyncIterator[None]:
    running: dict[str, asyncio.Task[JobRunRow]] = {}

    async def begin(job: Job) -> None:
        """Starts the job in its own task, because APScheduler's shutdown neither awaits nor cleanly cancels a job."""
        if job.name not in running or running[job.name].done():
            running[job.name] = asyncio.create_task(run_job(job, job_context))

    scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"coalesce": True, "misfire_grace_time": None})
    for job in jobs:
        first = next_run(job, await job_context.store.job_runs.latest(job.name), job_context.services.clock())
        trigger = IntervalTrigger(seconds=job.every.total_seconds(), timezone=UTC)
        scheduler.add_job(begin, trigger, args=[job], id=job.name, name=job.name, next_run_time=first)
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown()
        for task in running.values():
            task.cancel()
        await asyncio.gather(*running.values(), return_exceptions=True)
