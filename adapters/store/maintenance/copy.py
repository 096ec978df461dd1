"""Copies one database into another. Each may be SQLite or PostgreSQL."""

from collections import Counter

from sqlalchemy import Connection, Integer, Table, delete, func, insert, select
from sqlmodel import Session

from adapters.store.db.database import Database
from adapters.store.tables import all_tables, batch_size
from core.base.errors import ConfigError


async def copy_database(source: Database, target: Database, *, replacing: bool = False) -> Counter[str]:
    """Copies a snapshot of the source in one transaction, and returns the number of rows copied for each table."""

    def copy(session: Session) -> Counter[str]:
        into, copied, tables = session.connection(), Counter[str](), all_tables()
        _allow_pauses(into)
        for table in reversed(tables) if replacing else ():
            into.execute(delete(table))
        if used := _used(into):
            raise ConfigError(f"The database to copy into is in use: it has {used[0]}", fix="Name a new, empty one.")
        with source.snapshot() as snapshot:
            _allow_pauses(snapshot)
            for table in tables:
                streamed = snapshot.execute(select(table), execution_options={"yield_per": batch_size(table)})
                for rows in streamed.mappings().partitions():
                    into.execute(insert(table), [dict(row) for row in rows])
                    copied[table.name] += len(rows)
                _continue_numbering(into, table)
        return copied

    return await target.write(copy)


async def is_used(database: Database) -> bool:
    return bool(await database.read(lambda session: _used(session.connection())))


def _used(connection: Connection) -> list[str]:
    return [table.name for table in all_tables() if connection.execute(select(table).limit(1)).first()]


def _allow_pauses(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def _continue_numbering(connection: Connection, table: Table) -> None:
    key = table.autoincrement_column
    if connection.dialect.name == "postgresql" and key is not None and isinstance(key.type, Integer):
        connection.execute(select(func.setval(func.pg_get_serial_sequence(table.name, key.name), func.max(key))))
