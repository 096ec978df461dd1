"""The `frontdesk db` commands."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from adapters.serve_lock import serve_lock
from adapters.store.connection import database_url, open_database_at, sqlite_file
from adapters.store.maintenance.copy import copy_database
from bots.cli.common import DeskOption
from core.base.errors import ConfigError

db = typer.Typer(no_args_is_help=True, help="Move the desk's database.")


@db.command()
def copy(
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database. Default: FRONTDESK_DATABASE_URL.")] = "",
    desk: DeskOption = Path(),
) -> None:
    """Copy the desk's SQLite database into PostgreSQL. The file is left as it is."""
    target, file = url or database_url(desk), sqlite_file(desk)
    if not target:
        raise ConfigError("There is nowhere to copy to", fix="Set FRONTDESK_DATABASE_URL, or give a postgresql:// URL.")
    if not file.is_file():
        raise ConfigError("There is no SQLite database to copy", fix="Check --desk.", file=file)

    async def run() -> None:
        async with open_database_at(file) as source, open_database_at(target) as destination:
            copied = await copy_database(source, destination)
        print(
            f"Copied {copied.total()} rows of {len(copied)} tables. Serve with FRONTDESK_DATABASE_URL set to use them."
        )

    with serve_lock(desk):
        asyncio.run(run())
