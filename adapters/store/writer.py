"""The one thread that writes. Whatever queued up during a commit shares the next one."""

import itertools
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

T = TypeVar("T")

_GROUP = 64  # bounds how long an urgent write waits behind the commit under way


class _Rank(IntEnum):
    URGENT = 0
    ORDINARY = 1
    STOP = 2


class _Write(NamedTuple):
    rank: _Rank
    number: int
    work: Callable[[Session], Any]
    outcome: Future[Any]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: queue.PriorityQueue[_Write] = queue.PriorityQueue()
        self._numbers = itertools.count()
        self._stopped = False
        threading.Thread(target=self._run, name="database-writer", daemon=True).start()

    def submit(self, work: Callable[[Session], T], *, urgent: bool) -> Future[T]:
        return self._put(_Rank.URGENT if urgent else _Rank.ORDINARY, work)

    def stop(self) -> Future[None]:
        """Done once all that was submitted before is committed."""
        return self._put(_Rank.STOP, lambda _: None)

    def _put(self, rank: _Rank, work: Callable[[Session], T]) -> Future[T]:
        if self._stopped:
            raise RuntimeError("The database is closed.")
        self._stopped = rank is _Rank.STOP
        outcome: Future[T] = Future()
        outcome.set_running_or_notify_cancel()  # a write goes ahead even if its caller stops waiting
        self._queue.put(_Write(rank, next(self._numbers), work, outcome))
        return outcome

    def _run(self) -> None:
        while True:
            group = [self._queue.get()]
            while len(group) < _GROUP and not self._queue.empty():
                group.append(self._queue.get())
            self._commit(group)
            if any(write.rank is _Rank.STOP for write in group):
                return

    def _commit(self, group: list[_Write], *, is_retry: bool = False) -> None:
        try:
            results = self._transact(group)
        except Exception as error:
            was_cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
            if len(group) == 1 and (is_retry or not was_cut_off):
                group[0].outcome.set_exception(error)
                return
            for write in group:  # failures are rare, so this is cheaper than a savepoint around every write
                self._commit([write], is_retry=True)
        else:
            for write, result in zip(group, results, strict=True):
                write.outcome.set_result(result)

    def _transact(self, group: list[_Write]) -> list[Any]:
        results = []
        with Session(self._engine, expire_on_commit=False) as session, session.begin():
            for write in group:
                results.append(write.work(session))
                session.flush()
        return results
