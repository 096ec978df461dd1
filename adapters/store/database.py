"""Sync sessions, kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Engine
from sqlalchemy.dialects import sqlite
from sqlmodel import Session, SQLModel

from adapters.store.writer import Writer

T = TypeVar("T")


class Database:
    def __init__(self, *, reading: Engine, writing: Engine) -> None:
        self._reading, self._writing = reading, writing
        self._readers = ThreadPoolExecutor(2, thread_name_prefix="database-reader")
        self._writer = Writer(writing)

    async def read(self, work: Callable[[Session], T]) -> T:
        """Runs `work` beside the writer. Each statement sees all that was committed before it."""

        def run() -> T:
            with Session(self._reading) as session:
                return work(session)

        return await asyncio.wrap_future(self._readers.submit(run))

    def write(self, work: Callable[[Session], T], *, urgent: bool = False) -> asyncio.Future[T]:
        """Queues `work` at once; awaiting the result waits until it is durable. If it raises, none of it is stored.

        It shares a transaction with other writes and is run again if one of those fails, so it must touch nothing
        but the session, and never commit. Urgent writes go first, in their own order.
        """
        return asyncio.wrap_future(self._writer.submit(work, urgent=urgent))

    def upsert(self, table: type[SQLModel]) -> sqlite.Insert:
        """An INSERT in this database's dialect, which offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table)

    async def close(self) -> None:
        await asyncio.wrap_future(self._writer.stop())
        await asyncio.to_thread(self._readers.shutdown)
        self._reading.dispose()
        self._writing.dispose()
