"""A long history, made by copying the turns that a database already holds."""

import sqlite3
from contextlib import closing
from pathlib import Path

_TABLES = ("inbox", "outbox", "turns", "conversations")
_NAMES = ("id", "key", "trace_id", "conversation", "user_id", "chat")
_TIMES = ("at", "received_at", "created_at", "last_turn_at")


def multiply_turns(file: Path, wanted: int) -> int:
    """Copies the stored turns until there are at least `wanted`, and returns how many there are.

    Each copy has its own customers and IDs, and is one hour older than the previous copy.
    """
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA journal_mode=OFF")
        database.execute("PRAGMA cache_size=-1000000")
        database.execute("UPDATE conversations SET summarized_version = version")
        (have,) = database.execute("SELECT count(*) FROM turns").fetchone()
        copies = -(-wanted // have) - 1
        for table in _TABLES:
            columns = [_copied(name, kind) for _, name, kind, *_ in database.execute(f"PRAGMA table_info({table})")]
            database.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
            statement = f"INSERT INTO {table} SELECT {', '.join(columns)} FROM first_{table}"
            database.executemany(statement, ({"copy": copy} for copy in range(1, copies + 1)))
        database.commit()
        database.execute("PRAGMA journal_mode=WAL")  # # Restore the mode that the desk uses.
    return int(have * (copies + 1))


def _copied(name: str, kind: str) -> str:
    if name in _TIMES:
        return f"""datetime("{name}", -:copy || ' hours')"""
    if name in _NAMES:
        return "NULL" if "INT" in kind else f"""("{name}" || '~' || :copy)"""
    return f'"{name}"'
