"""Runs the Procrastinate jobs that answer a conversation's waiting messages, and requeues the jobs of dead workers."""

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

from adapters.backoff import retry_forever
from adapters.dispatch.keyed_workers import Drain
from adapters.store.db.postgres import DRAIN, UNRESPONSIVE_SECONDS, drain_job
from core.base.ids import ConversationId

log = logging.getLogger(__name__)

_CONCURRENCY = 512
_BEAT_SECONDS = 1.5
_POLL_SECONDS = (0.2, 5, 5, 5)
"""The polling interval of each Procrastinate worker. A single worker takes jobs too slowly for turns to be batched.

A new job wakes every worker, but polling is still needed: nothing announces that a conversation's earlier job has
ended.
"""


def _unchecked_pool(**options: Any) -> AsyncConnectionPool:
    """Makes a pool that does not check a connection before each use, which would double the round trips.

    A dead connection fails once and is then replaced.
    """
    options.update(check=None, min_size=1, max_size=6, timeout=UNRESPONSIVE_SECONDS)
    return AsyncConnectionPool(**options)


class _RetryingJobManager(JobManager):
    """A job manager that remembers the jobs it failed to mark as finished, so that it can try again.

    Procrastinate tries only once, and a job left running on a live worker would block its conversation for ever.
    """

    def __init__(self, connector: PsycopgConnector) -> None:
        super().__init__(connector)
        self._unfinished: list[Job] = []

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        try:
            await super().finish_job(job, status, delete_job)
        except ConnectorException as error:
            # Any other error means that another worker took the job over and finished it.
            if isinstance(error.__cause__, OperationalError):
                self._unfinished.append(job)

    async def retry_finishing(self) -> None:
        jobs, self._unfinished = self._unfinished, []
        await asyncio.gather(*(self.finish_job(job, Status.SUCCEEDED, delete_job=True) for job in jobs))


class DrainWorkers:
    def __init__(self, url: str, drain: Drain[ConversationId], grace_seconds: float) -> None:
        self._grace_seconds = grace_seconds
        connector = PsycopgConnector(conninfo=url, pool_factory=_unchecked_pool)
        self._app = App(connector=connector)
        self._app.job_manager = self._jobs = _RetryingJobManager(connector)
        self._busy: list[int | None] = []
        """The worker ID of each running job."""

        async def run(context: JobContext, conversation: str) -> None:
            work = partial(drain, ConversationId(conversation), resumed=context.job.attempts > 0)
            self._busy.append(context.job.worker_id)
            try:
                await retry_forever(f"Work on {conversation}", work)
            finally:
                self._busy.remove(context.job.worker_id)

        # With `retry`, a job that a shutdown interrupts is queued again.
        self._app.task(name=DRAIN, pass_context=True, retry=True)(run)

    async def work(self, channels: Collection[str], left_over: Iterable[ConversationId]) -> None:
        """Runs jobs until it is cancelled.

        It first queues a job for each conversation in `left_over`, which may have none, as after a copy from SQLite. A
        duplicate job does no harm.
        """
        try:
            await retry_forever("Connecting to the queue", self._connect)
            heartbeats = asyncio.create_task(retry_forever("Showing signs of life", self._send_heartbeats))
            try:
                await self._work(channels, left_over)
            finally:
                heartbeats.cancel()
                await asyncio.gather(heartbeats, return_exceptions=True)
        finally:
            await self._app.close_async()

    async def _connect(self) -> None:
        await self._app.close_async()  # A pool that failed to open cannot be used again.
        await self._app.open_async()

    async def _send_heartbeats(self) -> None:
        """Sends heartbeats for the workers that have running jobs.

        A worker's own heartbeat ends when it is told to stop, and other processes would then take over the turns that
        it is still finishing.
        """
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            for worker_id in filter(None, set(self._busy)):
                await self._jobs.update_heartbeat(worker_id)

    async def _work(self, channels: Collection[str], left_over: Iterable[ConversationId]) -> None:
        async with asyncio.TaskGroup() as tasks:
            if jobs := [drain_job(conversation.partition("/")[0], conversation) for conversation in left_over]:
                await retry_forever("Queueing what was left", partial(self._defer, jobs))
            tasks.create_task(retry_forever("Watching for dead workers", self._requeue_stalled))
            for poll_seconds in _POLL_SECONDS:
                tasks.create_task(retry_forever("Taking jobs", partial(self._take, channels, poll_seconds)))

    async def _defer(self, jobs: list[Job]) -> None:
        await self._jobs.batch_defer_jobs_async(jobs)

    async def _take(self, channels: Collection[str], poll_seconds: float) -> None:
        await self._app.run_worker_async(
            queues=list(channels),
            concurrency=_CONCURRENCY // len(_POLL_SECONDS),
            fetch_job_polling_interval=poll_seconds,
            delete_jobs="always",
            update_heartbeat_interval=_BEAT_SECONDS,
            stalled_worker_timeout=UNRESPONSIVE_SECONDS,
            shutdown_graceful_timeout=self._grace_seconds,
            install_signal_handlers=False,
        )
        raise ConnectionError("the worker lost the database")

    async def _requeue_stalled(self) -> None:
        manager = self._jobs
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            await manager.retry_finishing()
            if stalled := list(await manager.get_stalled_jobs(seconds_since_heartbeat=UNRESPONSIVE_SECONDS)):
                log.warning("Taking over %d conversations from a worker that has gone silent.", len(stalled))
                # Errors are ignored because another process may requeue some of these jobs first.
                await asyncio.gather(*map(manager.retry_job, stalled), return_exceptions=True)
