"""Stores when each scheduled job ran and whether it succeeded."""

from sqlmodel import col, select

from adapters.store.db.database import Database
from adapters.store.tables.operations import JobRunRow


class JobRunStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, run: JobRunRow) -> None:
        await self._database.write(lambda session: session.merge(run))

    async def latest(self, job: str) -> JobRunRow | None:
        query = select(JobRunRow).filter_by(job=job).order_by(col(JobRunRow.started_at).desc()).limit(1)
        return await self._database.read(lambda session: session.exec(query).first())
