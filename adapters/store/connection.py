"""Opens a desk's database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from adapters.environment import environment
from adapters.store.db.database import Database
from adapters.store.db.sqlite import open_sqlite
from core.base.errors import ConfigError


def database_url(folder: Path) -> str | None:
    """Returns the configured database URL, or None if the desk uses its own SQLite file."""
    return environment(folder).get("FRONTDESK_DATABASE_URL") or None


def sqlite_file(folder: Path) -> Path:
    return folder / "data" / "frontdesk.db"


@asynccontextmanager
async def open_database(folder: Path) -> AsyncIterator[Database]:
    """Opens the database of the desk in `folder`, and creates it on first use."""
    async with open_database_at(database_url(folder) or sqlite_file(folder)) as database:
        yield database


@asynccontextmanager
async def open_database_at(place: str | Path) -> AsyncIterator[Database]:
    """Opens a PostgreSQL database by its URL, or a SQLite database by its file."""
    database = await asyncio.to_thread(_open, place)
    try:
        yield database
    finally:
        await database.close()


def _open(place: str | Path) -> Database:
    if isinstance(place, Path):
        return open_sqlite(place)
    if not place.startswith(("postgresql://", "postgres://")):
        fix = "Begin it with postgresql://, or leave FRONTDESK_DATABASE_URL unset to use SQLite under data/."
        raise ConfigError("The database's address is not PostgreSQL's", fix=fix)
    from adapters.store.db.postgres import open_postgres

    return open_postgres(place)
