"""Deletes rows in batches."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Delete, Select, delete, select
from sqlmodel import Session, SQLModel

from adapters.store.database import Database
from adapters.store.every_table import rows_at_once


class Stale(NamedTuple):
    table: type[SQLModel]
    condition: ColumnElement[bool]


async def remove(database: Database, stale: Sequence[Stale]) -> int:
    """Deletes the matching rows and returns their number.

    A reader finds the rows and the writer only deletes them, so a new message waits for one batch at most.
    """
    removed = 0
    for row_type, condition in stale:
        table = SQLModel.metadata.tables[str(row_type.__tablename__)]
        key = next(iter(table.primary_key))
        batch = select(key).where(condition).limit(rows_at_once(table))
        while keys := await database.read(partial(_keys, batch)):
            removed += await database.write(partial(_delete, delete(table).where(key.in_(keys), condition)))
    return removed


def _keys(batch: Select[Any], session: Session) -> Sequence[object]:
    return session.connection().scalars(batch).all()


def _delete(rows: Delete, session: Session) -> int:
    return session.connection().execute(rows).rowcount
