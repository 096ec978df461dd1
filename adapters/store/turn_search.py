"""Finds turns, newest first. Each search walks one index from where the last page ended."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, tuple_
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from adapters.store.database import Database
from adapters.store.tables import TurnRow
from core.tracing.trace import Trace


@dataclass(frozen=True)
class TurnFilter:
    user: str | None = None
    intent: str | None = None
    outcome: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    older_than: tuple[datetime, str] | None = None
    """The time and ID of the last turn on the previous page."""


async def find_turns(database: Database, wanted: TurnFilter, most: int) -> list[Trace]:
    query = matching(wanted).limit(most)
    return await database.read(lambda session: list(map(Trace.model_validate_json, session.exec(query))))


def matching(wanted: TurnFilter) -> SelectOfScalar[str]:
    at, trace_id = col(TurnRow.at), col(TurnRow.trace_id)
    conditions: list[ColumnElement[bool]] = []
    if wanted.user:
        conditions.append(col(TurnRow.user_id) == wanted.user)
    for column, value in ((col(TurnRow.intent), wanted.intent), (col(TurnRow.outcome), wanted.outcome)):
        if value:
            # A user has few turns and an intent has many, which SQLite cannot know. `concat` keeps it off the worse
            # index.
            conditions.append((column.concat("") if wanted.user else column) == value)
    if wanted.since:
        conditions.append(at >= wanted.since)
    if wanted.before:
        conditions.append(at < wanted.before)
    if wanted.older_than:
        conditions += [at <= wanted.older_than[0], tuple_(at, trace_id) < wanted.older_than]
    return select(TurnRow.trace).where(*conditions).order_by(at.desc(), trace_id.desc())
