import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from adapters.store.database import Database
from adapters.store.sqlite import open_sqlite


@asynccontextmanager
async def open_database(folder: Path) -> AsyncIterator[Database]:
    """The database of the desk in `folder`, made on first use."""
    database = await asyncio.to_thread(open_sqlite, folder / "data" / "frontdesk.db")
    try:
        yield database
    finally:
        await database.close()
