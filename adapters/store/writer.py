"""The single thread that writes. Writes that are queued during one commit share the next transaction."""

import threading
from collections import deque
from collections.abc import Sequence

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from adapters.store.errands import Errand, report

_MAX_WRITES_PER_COMMIT = 64  # This limits how long an urgent write waits for the commit in progress.


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._urgent: deque[Errand] = deque()
        self._ordinary: deque[Errand] = deque()
        self._condition = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="database-writer", daemon=True)
        self._thread.start()

    def take(self, writes: Sequence[Errand]) -> None:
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
            report(group)

    def _next_group(self) -> list[Errand]:
        group: list[Errand] = []
        with self._condition:
            self._condition.wait_for(lambda: self._urgent or self._ordinary or self._stopping)
            while len(group) < _MAX_WRITES_PER_COMMIT and (queue := self._urgent or self._ordinary):
                group.append(queue.popleft())
        return group

    def _commit(self, group: list[Errand], *, is_retry: bool = False) -> None:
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
