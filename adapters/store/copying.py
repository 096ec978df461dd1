"""Copies one database into another, whichever kind each is."""

from collections import Counter

from sqlalchemy import Connection, Integer, Table, func, insert, select
from sqlmodel import Session, SQLModel

import adapters.store.store  # noqa: F401  (every table must be known)
from adapters.store.database import Database
from core.errors import Mistake

_ROWS_AT_ONCE = 500


async def copy_database(source: Database, target: Database) -> Counter[str]:
    """The source as of one moment, in one transaction. Returns the rows of each table."""

    def copy(session: Session) -> Counter[str]:
        into, copied = session.connection(), Counter[str]()
        tables = SQLModel.metadata.sorted_tables
        if used := [table.name for table in tables if into.execute(select(table).limit(1)).first()]:
            raise Mistake(f"The database to copy into is in use: it has {used[0]}", fix="Name a new, empty one.")
        if into.dialect.name == "postgresql":
            into.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        with source.snapshot() as snapshot:
            for table in tables:
                streamed = snapshot.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
                for rows in streamed.mappings().partitions():
                    into.execute(insert(table), [dict(row) for row in rows])
                    copied[table.name] += len(rows)
                _continue_numbering(into, table)
        return copied

    return await target.write(copy)


def _continue_numbering(connection: Connection, table: Table) -> None:
    key = table.autoincrement_column
    if connection.dialect.name == "postgresql" and key is not None and isinstance(key.type, Integer):
        connection.execute(select(func.setval(func.pg_get_serial_sequence(table.name, key.name), func.max(key))))
