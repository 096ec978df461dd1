"""The `Database` class, which runs all but the shortest reads in threads, so that they don't hold up the loop."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, SQLModel

from adapters.store.db.batching import DbJob, DbJobBatcher, Writer, deliver_results
from core.base.messages import Inbound

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

T = TypeVar("T")


class Database:
    def __init__(
        self, *, reading: Engine, writing: Engine, queue_turn: Callable[[Connection, Inbound], None] = lambda *_: None
    ) -> None:
        self.queue_turn = queue_turn
        """A hook called in the transaction that stores a message. On SQLite it does nothing: the inbox is the queue."""
        self._reading, self._writing = reading, writing
        self._readers = ThreadPoolExecutor(2, thread_name_prefix="database-reader")
        self._writer = Writer(writing)
        self._reads = DbJobBatcher(lambda reads: self._readers.submit(self._read_all, reads))
        self._writes = DbJobBatcher(self._writer.take)

    async def read(self, work: Callable[[Session], T]) -> T:
        """Runs `work` in a reader thread, without waiting for writes. Each statement sees all earlier commits."""
        return await self._reads.add(work)

    async def look_up(self, work: Callable[[Connection], T]) -> T:
        """Reads a few rows by an index. SQLite answers sooner than a thread can be woken, so it runs in the caller."""
        if self._reading.dialect.name != "sqlite":
            return await self.read(lambda session: work(session.connection()))
        with self._reading.connect() as connection:
            return work(connection)

    def write(self, work: Callable[[Session], T], *, urgent: bool = False) -> asyncio.Future[T]:
        """Queues `work`. Awaiting the result waits until it is committed. If `work` raises, none of it is stored.

        `work` shares a transaction with other writes and is run again if one of those fails, so it must change nothing
        but the session, and must never commit. Urgent writes go first, in the order they were queued.
        """
        return self._writes.add(work, urgent=urgent)

    def upsert(self, table: type[SQLModel]) -> "sqlite.Insert | postgresql.Insert":
        """Returns an INSERT in this database's dialect, with `on_conflict_do_nothing` and `on_conflict_do_update`."""
        if self._writing.dialect.name == "sqlite":
            return sqlite.insert(table)
        from sqlalchemy.dialects import postgresql

        return postgresql.insert(table)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Yields a blocking connection that sees the whole database as of one moment and does not block writers."""
        with self._reading.connect() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    async def close(self) -> None:
        self._writes.close()
        await asyncio.to_thread(self._writer.stop)
        self._reads.close()
        await asyncio.to_thread(self._readers.shutdown)
        self._reading.dispose()
        self._writing.dispose()

    def _read_all(self, reads: Sequence[DbJob]) -> None:
        with Session(self._reading) as session:
            for read in reads:
                try:
                    read.result = _read(session, read.work)
                except Exception as error:
                    read.error = error
        deliver_results(reads)


def _read(session: Session, work: Callable[[Session], T], *, is_retry: bool = False) -> T:
    try:
        return work(session)
    except DBAPIError as error:
        session.close()
        if is_retry or not error.connection_invalidated:
            raise
        return _read(session, work, is_retry=True)  # The connection was lost, as after a server restart.
    finally:
        session.expunge_all()
