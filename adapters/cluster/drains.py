"""Takes "drain this conversation" jobs from Procrastinate, and gives a dead worker's back to the queue."""

import asyncio
import logging
from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

from procrastinate import App, JobContext, PsycopgConnector
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager
from psycopg import OperationalError
from psycopg_pool import AsyncConnectionPool

from adapters.backoff import insist
from adapters.dispatch.lanes import Drain
from adapters.store.postgres import DRAIN, PATIENCE_SECONDS, drain_job
from core.ids import ConversationId

log = logging.getLogger(__name__)

_AT_ONCE = 512
_BEAT_SECONDS = 1.5
_TAKERS = (0.2, 5, 5, 5)
"""How often each polls. One alone takes jobs too slowly for their turns to be batched.

A new job wakes them all, but nothing announces that a conversation's earlier job has ended.
"""


def _unchecked_pool(**options: Any) -> AsyncConnectionPool:
    """A check before each use would double the round trips. A dead connection fails once, and is replaced."""
    options.update(check=None, min_size=1, max_size=6, timeout=PATIENCE_SECONDS)
    return AsyncConnectionPool(**options)


class _Jobs(JobManager):
    """Procrastinate tries once to end a job. One left running on a live worker holds its conversation for ever."""

    def __init__(self, connector: PsycopgConnector) -> None:
        super().__init__(connector)
        self._unfinished: list[Job] = []

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        try:
            await super().finish_job(job, status, delete_job)
        except ConnectorException as error:
            if isinstance(error.__cause__, OperationalError):  # or else a worker that took it over has ended it
                self._unfinished.append(job)

    async def finish_the_rest(self) -> None:
        jobs, self._unfinished = self._unfinished, []
        await asyncio.gather(*(self.finish_job(job, Status.SUCCEEDED, delete_job=True) for job in jobs))


class Drains:
    def __init__(self, url: str, drain: Drain[ConversationId], grace_seconds: float) -> None:
        self._grace_seconds = grace_seconds
        connector = PsycopgConnector(conninfo=url, pool_factory=_unchecked_pool)
        self._app = App(connector=connector)
        self._app.job_manager = self._jobs = _Jobs(connector)
        self._busy: list[int | None] = []
        """The taker of each job under way."""

        async def run(context: JobContext, conversation: str) -> None:
            work = partial(drain, ConversationId(conversation), resumed=context.job.attempts > 0)
            self._busy.append(context.job.worker_id)
            try:
                await insist(f"Work on {conversation}", work)
            finally:
                self._busy.remove(context.job.worker_id)

        self._app.task(name=DRAIN, pass_context=True, retry=True)(run)  # one that a stop cuts short goes back in line

    async def work(self, channels: Collection[str], left_over: Iterable[ConversationId]) -> None:
        """Until cancelled. `left_over` may have no job, as after a copy from SQLite; a second job does no harm."""
        try:
            await insist("Connecting to the queue", self._connect)
            beating = asyncio.create_task(insist("Showing signs of life", self._beat))
            try:
                await self._work(channels, left_over)
            finally:
                beating.cancel()
                await asyncio.gather(beating, return_exceptions=True)
        finally:
            await self._app.close_async()

    async def _connect(self) -> None:
        await self._app.close_async()  # a pool that failed to open can't be used again
        await self._app.open_async()

    async def _beat(self) -> None:
        """A taker's own heartbeat ends when it is told to stop, and others would take the turns it is finishing."""
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            for taker in filter(None, set(self._busy)):
                await self._jobs.update_heartbeat(taker)

    async def _work(self, channels: Collection[str], left_over: Iterable[ConversationId]) -> None:
        async with asyncio.TaskGroup() as tasks:
            if jobs := [drain_job(conversation.partition("/")[0], conversation) for conversation in left_over]:
                await insist("Queueing what was left", partial(self._defer, jobs))
            tasks.create_task(insist("Watching for dead workers", self._rescue))
            for poll_seconds in _TAKERS:
                tasks.create_task(insist("Taking jobs", partial(self._take, channels, poll_seconds)))

    async def _defer(self, jobs: list[Job]) -> None:
        await self._jobs.batch_defer_jobs_async(jobs)

    async def _take(self, channels: Collection[str], poll_seconds: float) -> None:
        await self._app.run_worker_async(
            queues=list(channels),
            concurrency=_AT_ONCE // len(_TAKERS),
            fetch_job_polling_interval=poll_seconds,
            delete_jobs="always",
            update_heartbeat_interval=_BEAT_SECONDS,
            stalled_worker_timeout=PATIENCE_SECONDS,
            shutdown_graceful_timeout=self._grace_seconds,
            install_signal_handlers=False,
        )
        raise ConnectionError("the worker lost the database")

    async def _rescue(self) -> None:
        manager = self._jobs
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            await manager.finish_the_rest()
            if stalled := list(await manager.get_stalled_jobs(seconds_since_heartbeat=PATIENCE_SECONDS)):
                log.warning("Taking over %d conversations from a worker that has gone silent.", len(stalled))
                # Another survivor may be quicker to some of them.
                await asyncio.gather(*map(manager.retry_job, stalled), return_exceptions=True)
