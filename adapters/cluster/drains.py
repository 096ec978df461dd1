"""Takes "drain this conversation" jobs from Procrastinate, and gives a dead worker's back to the queue."""

import asyncio
import logging
from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

from procrastinate import App, JobContext, PsycopgConnector
from procrastinate.jobs import Job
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
    return AsyncConnectionPool(**options | {"check": None, "min_size": 1, "max_size": 6, "timeout": PATIENCE_SECONDS})


class Drains:
    def __init__(self, url: str, drain: Drain[ConversationId], grace_seconds: float) -> None:
        self._grace_seconds = grace_seconds
        self._app = App(connector=PsycopgConnector(conninfo=url, pool_factory=_unchecked_pool))

        async def run(context: JobContext, conversation: str) -> None:
            work = partial(drain, ConversationId(conversation), resumed=context.job.attempts > 0)
            await insist(f"Work on {conversation}", work)

        self._app.task(name=DRAIN, pass_context=True)(run)

    async def work(self, channels: Collection[str], left_over: Iterable[ConversationId]) -> None:
        """Until cancelled. `left_over` may have no job, as after a copy from SQLite; a second job does no harm."""
        async with self._app.open_async(), asyncio.TaskGroup() as tasks:
            if jobs := [drain_job(conversation.partition("/")[0], conversation) for conversation in left_over]:
                await insist("Queueing what was left", partial(self._defer, jobs))
            tasks.create_task(insist("Watching for dead workers", self._rescue))
            for poll_seconds in _TAKERS:
                tasks.create_task(insist("Taking jobs", partial(self._take, channels, poll_seconds)))

    async def _defer(self, jobs: list[Job]) -> None:
        await self._app.job_manager.batch_defer_jobs_async(jobs)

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
        manager = self._app.job_manager
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            if stalled := list(await manager.get_stalled_jobs(seconds_since_heartbeat=PATIENCE_SECONDS)):
                log.warning("Taking over %d conversations from a worker that has gone silent.", len(stalled))
                # Another survivor may be quicker to some of them.
                await asyncio.gather(*map(manager.retry_job, stalled), return_exceptions=True)
