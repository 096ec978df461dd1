"""Checks that the database works by reading from it and writing to it."""

import asyncio
import sqlite3
from datetime import datetime

from sqlalchemy import delete, insert, select
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, col

from adapters.store.db.database import Database
from adapters.store.tables.operations import JobRunRow
from core.base.clock import Clock

SECONDS = 3
_TRIAL = "health check"


async def find_database_problem(database: Database, now: datetime) -> str | None:
    """Returns why the database cannot be read or written, or None. The text names no host or user.

    The check has no time limit of its own.
    """

    def write(session: Session) -> None:
        """Inserts a row and deletes it again. Nothing remains, but the commit still has to reach the disk."""
        row = {"id": 0, "job": _TRIAL, "started_at": now, "finished_at": now, "succeeded": True, "report": ""}
        session.connection().execute(insert(JobRunRow), row)
        session.connection().execute(delete(JobRunRow).filter_by(id=0))

    doing = "read"
    try:
        await database.read(lambda session: session.scalar(select(col(JobRunRow.id)).limit(1)))
        doing = "written"
        await database.write(write, urgent=True)
    except DBAPIError as error:
        why = str(error.orig) if isinstance(error.orig, sqlite3.Error) else type(error.orig).__name__
        return f"the database can't be {doing}: {why}"
    return None


class Readiness:
    """The readiness check. Concurrent callers share one check, and its result is reused for a second."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._trial: asyncio.Task[str | None] | None = None
        self._began = clock()

    async def trouble(self) -> str | None:
        now = self._clock()
        if not self._trial or (self._trial.done() and abs((now - self._began).total_seconds()) >= 1):
            self._trial, self._began = asyncio.create_task(find_database_problem(self._database, now)), now
        done, _ = await asyncio.wait([self._trial], timeout=SECONDS)
        return done.pop().result() if done else f"the database has not answered in {SECONDS} s"
