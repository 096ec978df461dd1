"""The `frontdesk backup` command."""

import asyncio
import sys
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from adapters.store.connection import database_url, open_database
from bots.cli.common import DeskOption
from bots.cli.storage_errors import explain_storage_errors
from core.base.clock import system_clock
from core.base.errors import ConfigError
from ops.backup.contents import BACKUPS, DATA, READ_BY_A_DESK, SECRETS, Manifest
from ops.backup.create import make_backup


def backup(
    target: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A new file, or a folder. Default: the desk's backups/.")
    ] = None,
    desk: DeskOption = Path(),
    secrets: Annotated[bool, typer.Option("--secrets", help="Include .env and the link secret.")] = False,
) -> None:
    """Write the desk's files and its database to one archive, and print its path. It may be serving."""

    async def run() -> Manifest:
        async with open_database(desk) as database:
            return await make_backup(desk, database, archive, system_clock(), secrets=secrets)

    with explain_storage_errors("No backup was made"):
        if not (database_url(desk) or any((desk / name).exists() for name in (DATA, *READ_BY_A_DESK))):
            raise ConfigError("There is nothing of a desk here to back up", fix="Check --desk.", file=desk)
        if not target:
            (target := desk / BACKUPS).mkdir(mode=0o700, exist_ok=True)
        archive = _new_in(target) if target.is_dir() else target
        if archive.exists():
            raise ConfigError("This file exists", fix="Name a new one, or a folder.", file=archive)
        if not archive.parent.is_dir():
            raise ConfigError("There is no such folder", fix="Make it first.", file=archive.parent)
        manifest = asyncio.run(run())
    size = archive.stat().st_size / 2**20
    print(f"Backed up {len(manifest.files)} files and {manifest.rows:,} rows in {size:,.1f} MB.", file=sys.stderr)
    if found := " and ".join(name for name in SECRETS if (desk / name).is_file()):
        note = f"It holds {found}: guard it as you guard them." if secrets else f"Left out: {found}. See --secrets."
        print(note, file=sys.stderr)
    print(archive)


def _new_in(folder: Path) -> Path:
    stem = f"frontdesk-{system_clock():%Y%m%d-%H%M%S}"
    files = (folder / f"{stem}{f'_{number}' if number > 1 else ''}.zip" for number in count(1))
    return next(file for file in files if not file.exists())
