"""Creates a backup while the desk keeps running."""

import asyncio
import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from adapters.store.db.database import Database
from adapters.store.db.sqlite import open_sqlite
from adapters.store.maintenance.copy import copy_database
from core.base.errors import ConfigError
from core.base.version import __version__
from ops.backup.contents import DATA, DATABASE_MEMBER, DESK_MEMBER, MANIFEST, SECRETS, Manifest, files_of

_SQLITE = b"SQLite format 3\0"


async def make_backup(desk: Path, database: Database, archive: Path, now: datetime, *, secrets: bool) -> Manifest:
    """Writes the archive atomically. Only its owner can read it."""
    with TemporaryDirectory(prefix=".backup-", dir=archive.parent) as folder:
        scratch = Path(folder)
        rows = await save_database(database, scratch / DATABASE_MEMBER)
        names = await asyncio.to_thread(_names, desk, secrets)
        manifest = Manifest(frontdesk=__version__, made_at=now, rows=rows, files=names)
        await asyncio.to_thread(_pack, desk, manifest, scratch, archive)
    return manifest


async def save_database(database: Database, file: Path) -> int:
    """Copies a consistent snapshot of the database to a new SQLite file, and returns the number of rows."""
    copy = await asyncio.to_thread(open_sqlite, file)
    try:
        return (await copy_database(database, copy)).total()
    finally:
        await copy.close()


def _names(desk: Path, secrets: bool) -> list[str]:
    names = [name for name in files_of(desk) if not _is_backup(desk / name)]
    for name in names:
        if name.encode(errors="replace").decode() != name:
            raise ConfigError(f"The name {name!a} is not UTF-8", fix="Rename the file.", file=desk)
    return names + [name for name in SECRETS if secrets and (desk / name).is_file()]


def _is_backup(file: Path) -> bool:
    """Detects an earlier backup in the desk's folder. If it were included, each backup would hold all earlier ones."""
    with suppress(BadZipFile, ValueError, NotImplementedError), ZipFile(file) as archive:
        return {MANIFEST, DATABASE_MEMBER} <= set(archive.namelist())
    return False


def _pack(desk: Path, manifest: Manifest, scratch: Path, archive: Path) -> None:
    draft = scratch / "draft.zip"
    draft.touch(mode=0o600)
    with draft.open("wb") as written:
        with ZipFile(written, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as packed:
            packed.writestr(MANIFEST, manifest.model_dump_json(indent=1))
            packed.write(scratch / DATABASE_MEMBER, DATABASE_MEMBER)
            for number, name in enumerate(manifest.files):
                is_live = name.startswith(f"{DATA}/")
                packed.write(
                    _snapshot(desk / name, scratch / str(number)) if is_live else desk / name, DESK_MEMBER + name
                )
        written.flush()
        os.fsync(written.fileno())
    draft.rename(archive)


def _snapshot(file: Path, copy: Path) -> Path:
    """Returns a consistent copy of a SQLite file, which a back end may be writing to. Other files are used as is."""
    with file.open("rb") as opened:
        if opened.read(len(_SQLITE)) != _SQLITE:
            return file
    with closing(sqlite3.connect(file, timeout=30)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    return copy
