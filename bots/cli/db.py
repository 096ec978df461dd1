"""The `frontdesk db` commands."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from adapters.store.copying import copy_database
from bots.cli.options import DeskOption
from bots.wiring.serve_lock import only_server
from bots.wiring.store import database_url, opened, sqlite_file
from core.errors import Mistake

db = typer.Typer(no_args_is_help=True, help="Move the desk's database.")


@db.command()
def copy(
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database. Default: FRONTDESK_DATABASE_URL.")] = "",
    desk: DeskOption = Path(),
) -> None:
    """Copy the desk's SQLite database into PostgreSQL. The file is left as it is."""
    target, file = url or database_url(desk), sqlite_file(desk)
    if not target:
        raise Mistake("There is nowhere to copy to", fix="Set FRONTDESK_DATABASE_URL, or give a postgresql:// URL.")
    if not file.is_file():
        raise Mistake("There is no SQLite database to copy", fix="Check --desk.", file=file)

    async def run() -> None:
        async with opened(file) as source, opened(target) as destination:
            copied = await copy_database(source, destination)
        print(
            f"Copied {copied.total()} rows of {len(copied)} tables. Serve with FRONTDESK_DATABASE_URL set to use them."
        )

    with only_server(desk):
        asyncio.run(run())
