"""Opens a SQLite database."""

import sqlite3
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError

from adapters.store.db.database import Database
from adapters.store.db.schema import is_current, migrate
from core.base.errors import ConfigError

_BUSY_SECONDS = 30  # `chat` and `jobs run` may write to the file while `serve` does.


def open_sqlite(file: Path) -> Database:
    """Opens the database, creating the file and applying migrations if needed."""
    reading, writing = _engine(file), _engine(file)
    event.listen(writing, "begin", _lock_at_once)
    try:
        file.parent.mkdir(mode=0o700, exist_ok=True)
        with FileLock(file.with_suffix(".lock")), reading.connect() as reader:
            if not is_current(reader):
                reader.exec_driver_sql("PRAGMA journal_mode=WAL").close()
                with writing.begin() as writer:
                    migrate(writer)
    except (OSError, DatabaseError) as error:
        why = error.orig if isinstance(error, DatabaseError) else error.strerror
        fix = "Check the folder's permissions and free space, or restore the file from a backup."
        raise ConfigError(f"The database can't be opened: {why}", fix=fix, file=file) from error
    return Database(reading=reading, writing=writing)


def _engine(file: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
        hide_parameters=True,  # This keeps customers' messages out of the log.
    )
    event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # Erased text would otherwise remain in free pages.


def _lock_at_once(connection: Connection) -> None:
    """Takes the write lock at once. A transaction that read first would fail if another process wrote meanwhile."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")
