"""Passes database jobs to the database's threads, and their results back, in batches.

Under load, each switch between the event loop and a thread costs more than the query itself.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlmodel import Session

T = TypeVar("T")


@dataclass
class Errand:
    work: Callable[[Session], Any]
    urgent: bool
    outcome: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Errands:
    """Collects the jobs added in one iteration of the event loop into a batch. It never waits for a batch to fill."""

    def __init__(self, hand_over: Callable[[list[Errand]], object]) -> None:
        self._hand_over = hand_over
        self._gathered: list[Errand] = []
        self._closed = False

    def add(self, work: Callable[[Session], T], *, urgent: bool = False) -> asyncio.Future[T]:
        if self._closed:
            raise RuntimeError("The database is closed.")
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self.flush)
        self._gathered.append(job := Errand(work, urgent, loop.create_future()))
        return job.outcome

    def flush(self) -> None:
        batch, self._gathered = self._gathered, []
        if batch:
            self._hand_over(batch)

    def close(self) -> None:
        self._closed = True
        self.flush()


def report(done: Sequence[Errand]) -> None:
    """Passes the results of finished jobs to the event loop. The thread that ran the jobs calls this."""
    with suppress(RuntimeError):  # The event loop has closed, so nothing is waiting for the results.
        done[0].outcome.get_loop().call_soon_threadsafe(_resolve, done)


def _resolve(done: Sequence[Errand]) -> None:
    for job in done:
        if job.outcome.cancelled():
            continue
        if job.error:
            job.outcome.set_exception(job.error)
        else:
            job.outcome.set_result(job.result)
