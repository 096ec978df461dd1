"""Work for the database's threads, handed over and answered a batch at a time.

Under load, each crossing between the event loop and a thread costs more than the query that it is for.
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
    """Gathers those of one pass of the event loop. On a quiet desk that is one, and no time at all."""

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
        self._gathered.append(errand := Errand(work, urgent, loop.create_future()))
        return errand.outcome

    def flush(self) -> None:
        batch, self._gathered = self._gathered, []
        if batch:
            self._hand_over(batch)

    def close(self) -> None:
        self._closed = True
        self.flush()


def report(done: Sequence[Errand]) -> None:
    """From the thread that ran them."""
    with suppress(RuntimeError):  # the loop has ended, and nobody waits
        done[0].outcome.get_loop().call_soon_threadsafe(_resolve, done)


def _resolve(done: Sequence[Errand]) -> None:
    for errand in done:
        if errand.outcome.cancelled():
            continue
        if errand.error:
            errand.outcome.set_exception(errand.error)
        else:
            errand.outcome.set_result(errand.result)
