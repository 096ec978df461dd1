"""Defines a job and its context, and runs one job."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta

from adapters.store.store import Store
from adapters.store.tables.operations import JobRunRow
from core.base.alerts import Alert
from core.base.encoder import Encoder
from core.desk.desk import Desk, DeskFiles
from core.state.turn import Services
from core.text.masking import mask
from knowledge.sources import SyncResult

log = logging.getLogger(__name__)


async def _no_library() -> list[SyncResult]:
    raise LookupError("this job context has no library")


def _loaded_encoder(desk: DeskFiles) -> Encoder | None:
    return desk.encoder if isinstance(desk, Desk) else None


@dataclass(frozen=True)
class JobContext:
    """The store, desk and services that a job works with."""

    store: Store
    desk: Callable[[], DeskFiles]
    services: Services
    empty_caches: Callable[[], None] = lambda: None
    """Empties the caches in this process's memory."""
    sync_knowledge: Callable[[], Awaitable[list[SyncResult]]] = _no_library
    encoder_of: Callable[[DeskFiles], Encoder | None] = _loaded_encoder
    """Returns the desk's encoder. It may block, because a process that handles no turns has to load the encoder first.
    """


@dataclass(frozen=True)
class Job:
    name: str
    purpose: str
    every: timedelta
    work: Callable[[JobContext], Awaitable[str]]
    """Does the work and returns a one-line report. It must be safe to interrupt and to run twice."""


async def run_job(job: Job, job_context: JobContext) -> JobRunRow:
    """Runs a job and records the run. If the job raises, the error is recorded and reported as an alert."""
    store, clock = job_context.store, job_context.services.clock
    started_at = clock()
    try:
        succeeded, report = True, await job.work(job_context)
    except Exception as error:
        log.exception("The job %s failed.", job.name)
        succeeded, report = False, mask(f"{type(error).__name__}: {error}")
        await store.alerts.report(Alert(kind="job_failed", subject=job.name, text=report), clock())
    run = JobRunRow(job=job.name, started_at=started_at, finished_at=clock(), succeeded=succeeded, report=report)
    await store.job_runs.add(run)
    return run
