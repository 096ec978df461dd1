"""Passes database jobs to the database's threads in batches, because each switch of thread costs more than a query."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

T = TypeVar("T")

_MAX_WRITES_PER_COMMIT = 64  # This limits how long an urgent write waits for the commit in progress.


@dataclass
class DbJob:
    work: Callable[[Session], Any]
    urgent: bool
    outcome: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class DbJobBatcher:
    """Collects the jobs added in one iteration of the event loop into a batch. It never waits for a batch to fill."""

    def __init__(self, hand_over: Callable[[list[DbJob]], object]) -> None:
        self._hand_over = hand_over
        self._gathered: list[DbJob] = []
        self._closed = False

    def add(self, work: Callable[[Session], T], *, urgent: bool = False) -> asyncio.Future[T]:
        if self._closed:
            raise RuntimeError("The database is closed.")
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self.flush)
        self._gathered.append(job := DbJob(work, urgent, loop.create_future()))
        return job.outcome

    def flush(self) -> None:
        batch, self._gathered = self._gathered, []
        if batch:
            self._hand_over(batch)

    def close(self) -> None:
        self._closed = True
        self.flush()


def deliver_results(done: Sequence[DbJob]) -> None:
    """Passes the results of finished jobs to the event loop. The thread that ran the jobs calls this."""
    with suppress(RuntimeError):  # The event loop has closed, so nothing is waiting for the results.
        done[0].outcome.get_loop().call_soon_threadsafe(_resolve, done)


def _resolve(done: Sequence[DbJob]) -> None:
    for job in done:
        if job.outcome.cancelled():
            continue
        if job.error:
            job.outcome.set_exception(job.error)
        else:
            job.outcome.set_result(job.result)


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._urgent: deque[DbJob] = deque()
        self._ordinary: deque[DbJob] = deque()
        self._condition = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="database-writer", daemon=True)
        self._thread.start()

    def take(self, writes: Sequence[DbJob]) -> None:
        with self._condition:
            for write in writes:
                (self._urgent if write.urgent else self._ordinary).append(write)
            self._condition.notify()

    def stop(self) -> None:
        """Stops the thread, blocking until every queued write is committed."""
        with self._condition:
            self._stopping = True
            self._condition.notify()
        self._thread.join()

    def _run(self) -> None:
        while group := self._next_group():
            self._commit(group)
            deliver_results(group)

    def _next_group(self) -> list[DbJob]:
        group: list[DbJob] = []
        with self._condition:
            self._condition.wait_for(lambda: self._urgent or self._ordinary or self._stopping)
            while len(group) < _MAX_WRITES_PER_COMMIT and (queue := self._urgent or self._ordinary):
                group.append(queue.popleft())
        return group

    def _commit(self, group: list[DbJob], *, is_retry: bool = False) -> None:
        try:
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                for write in group:
                    write.result = write.work(session)
                    session.flush()
        except Exception as error:
            was_cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
            if len(group) == 1 and (is_retry or not was_cut_off):
                group[0].error = error
                return
            # Failures are rare, so retrying each write alone is cheaper than a savepoint around every write.
            for write in group:
                self._commit([write], is_retry=True)
