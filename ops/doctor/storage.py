"""Checks the database and the disk."""

import os
import shutil
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import text
from sqlmodel import Session

from adapters.store.db.database import Database
from adapters.store.db.health import find_database_problem
from adapters.store.queries.stats import read_stats
from adapters.store.repositories.sources import StoredSources
from ops.doctor.findings import Finding, Findings, fail, ok, warn

_MB = 2**20
_TOO_LITTLE, _LITTLE = 100 * _MB, 1024 * _MB
_QUICK_TO_READ = 500 * _MB
_LONG_WAIT = timedelta(minutes=5)
_STUCK = {
    "inbox": ("Messages wait for an answer", "Check that `frontdesk serve` is running, and read its log."),
    "outbox": ("Replies wait to be sent", "Check that `frontdesk serve` is running, and read `frontdesk alerts`."),
}


async def check_database(database: Database, file: Path | None, now: datetime) -> Findings:
    """Checks access, integrity, queues and document errors. `file` is the SQLite file, or None for PostgreSQL."""
    if trouble := await find_database_problem(database, now):
        yield fail(trouble[0].upper() + trouble[1:], "Check its permissions and free space.")
        return
    yield ok(f"{f'SQLite at {file}' if file else 'PostgreSQL'} can be read and written")
    if await database.read(partial(_is_corrupt, file)):
        yield fail("The file is corrupt", "Put back a backup with `frontdesk restore`.")
    for name, queue in (await read_stats(database)).queues.items():
        if queue.oldest and now - queue.oldest > _LONG_WAIT:
            what, fix = _STUCK[name]
            yield warn(f"{what}: {queue.length}, the first since {queue.oldest:%Y-%m-%d %H:%M} UTC", fix)
    if unread := [source.name for source in await StoredSources(database).load() if source.problem]:
        detail = f"Documents that the last sync could not read: {len(unread)}, such as {unread[0]}"
        yield warn(detail, "`frontdesk kb status` says what is wrong with each.")


def _is_corrupt(file: Path | None, session: Session) -> bool:
    is_small = file is not None and file.stat().st_size < _QUICK_TO_READ
    return is_small and session.scalar(text("PRAGMA quick_check(1)")) != "ok"


def check_disk(desk: Path) -> Iterator[Finding]:
    data = desk / "data" if (desk / "data").exists() else desk
    if not (data.is_dir() and os.access(data, os.W_OK | os.X_OK)):
        yield fail(f"{data} is not a folder that this user can write to", "Give it to the user who runs the desk.")
    free, fix = shutil.disk_usage(data).free, "Make room, or shorten `retention`. On a full disk no message is taken."
    detail = f"{free / _MB:,.0f} MB are free"
    yield fail(detail, fix) if free < _TOO_LITTLE else warn(detail, fix) if free < _LITTLE else ok(detail)
