"""Sync sessions, kept off the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, SQLModel

from adapters.store.writer import Writer
from core.messages import Inbound

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

T = TypeVar("T")


class Database:
    def __init__(
        self, *, reading: Engine, writing: Engine, queue_turn: Callable[[Connection, Inbound], None] = lambda *_: None
    ) -> None:
        self.queue_turn = queue_turn
        """Called in the transaction that stores a message. With one process, the inbox is all the queue there is."""
        self._reading, self._writing = reading, writing
        self._readers = ThreadPoolExecutor(2, thread_name_prefix="database-reader")
        self._writer = Writer(writing)

    async def read(self, work: Callable[[Session], T]) -> T:
        """Runs `work` beside the writer. Each statement sees all that was committed before it."""

        def attempt() -> T:
            with Session(self._reading) as session:
                return work(session)

        def run() -> T:
            try:
                return attempt()
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                return attempt()  # the server was restarted since this connection was made

        return await asyncio.wrap_future(self._readers.submit(run))

    def write(self, work: Callable[[Session], T], *, urgent: bool = False) -> asyncio.Future[T]:
        """Queues `work` at once; awaiting the result waits until it is durable. If it raises, none of it is stored.

        It shares a transaction with other writes and is run again if one of those fails, so it must touch nothing
        but the session, and never commit. Urgent writes go first, in their own order.
        """
        return asyncio.wrap_future(self._writer.submit(work, urgent=urgent))

    def upsert(self, table: type[SQLModel]) -> "sqlite.Insert | postgresql.Insert":
        """An INSERT in this database's dialect, which offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
        if self._writing.dialect.name == "sqlite":
            return sqlite.insert(table)
        from sqlalchemy.dialects import postgresql

        return postgresql.insert(table)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A blocking connection that sees the whole database as of one moment, and holds up no writer."""
        with self._reading.connect() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    async def close(self) -> None:
        await asyncio.wrap_future(self._writer.stop())
        await asyncio.to_thread(self._readers.shutdown)
        self._reading.dispose()
        self._writing.dispose()
