"""Restores a backup into a desk's folder. Nothing moves until the whole backup is read, and replaced data is kept."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import DatabaseError

from adapters.serve_lock import serve_lock
from adapters.store.connection import database_url, open_database_at, sqlite_file
from adapters.store.maintenance.copy import copy_database, is_used
from adapters.store.maintenance.restore import (
    Erasure,
    Unfinished,
    erasures_in,
    erasures_in_file,
    has_other_clients,
    is_open_elsewhere,
    prepare_restored,
    repeat_erasures,
)
from adapters.store.store import Store
from core.base.errors import ConfigError
from core.base.ids import new_id
from core.handoff.staff_actions import Actor
from ops.backup.contents import BACKUPS, DATA, DATABASE_MEMBER, DESK_MEMBER, Manifest
from ops.backup.create import save_database
from ops.backup.swap import FileSwap
from ops.backup.unpack import read_manifest, unpack

_log = logging.getLogger(__name__)

_STOP_IT = "Stop every `frontdesk serve` and other command on it first."


@dataclass(frozen=True)
class RestoreResult:
    manifest: Manifest
    unfinished: Unfinished
    on_postgres: bool
    kept: Path | None
    """The folder that holds the replaced files and database."""


@dataclass(frozen=True)
class Restore:
    archive: Path
    desk: Path
    actor: Actor
    now: datetime
    replace: bool = False
    resume: bool = False

    def run(self) -> RestoreResult:
        manifest = read_manifest(self.archive)
        with (
            _desk_folder(self.desk),
            serve_lock(self.desk),
            TemporaryDirectory(prefix=".restore-", dir=self.desk) as folder,
        ):
            if is_open_elsewhere(sqlite_file(self.desk)):
                raise ConfigError("The desk's database is in use", fix=_STOP_IT, file=self.desk)
            unpack(self.archive, manifest, scratch := Path(folder))
            sqlite_file(unpacked := scratch / DESK_MEMBER).parent.mkdir(parents=True, exist_ok=True)
            url = database_url(self.desk if (self.desk / ".env").exists() else unpacked)
            file = scratch / DATABASE_MEMBER
            unfinished = asyncio.run(self._revive(file, manifest))
            if not url:
                file.rename(sqlite_file(unpacked))
            kept = self.desk / BACKUPS / f"replaced-{self.now:%Y%m%d-%H%M%S}-{new_id()[:4]}"
            asyncio.run(self._swap(FileSwap.plan(self.desk, unpacked), url, file, kept, manifest))
        return RestoreResult(manifest, unfinished, bool(url), kept if kept.exists() else None)

    async def _revive(self, file: Path, manifest: Manifest) -> Unfinished:
        """Prepares the backup's database for use. Opening it also migrates the tables of an older release."""
        try:
            async with open_database_at(file) as database:
                store = Store(database)
                await repeat_erasures(store, self._erasures_on_sqlite(), manifest.made_at)
                return await prepare_restored(store, self.actor, manifest.made_at, self.now, resume=self.resume)
        except ConfigError as mistake:
            raise ConfigError(
                mistake.problem, fix="Upgrade Frontdesk, or use another backup.", file=self.archive
            ) from None

    def _erasures_on_sqlite(self) -> list[Erasure]:
        file = sqlite_file(self.desk)
        try:
            return erasures_in_file(file) if self.replace and file.is_file() else []
        except DatabaseError:  # A damaged database is the usual reason for a restore.
            _log.warning("The database that is replaced can't be read, so repeat any erasures made since the backup.")
            return []

    async def _swap(self, swap: FileSwap, url: str | None, file: Path, kept: Path, manifest: Manifest) -> None:
        async with AsyncExitStack() as stack:
            postgres = await stack.enter_async_context(open_database_at(url)) if url else None
            if postgres and await has_other_clients(postgres):
                raise ConfigError("The database at FRONTDESK_DATABASE_URL is in use", fix=_STOP_IT)
            has_rows = postgres is not None and await is_used(postgres)
            if in_the_way := ["the database at FRONTDESK_DATABASE_URL"] * has_rows + swap.outgoing:
                self._make_way(in_the_way, kept)
            if postgres and has_rows:
                await save_database(postgres, kept / "postgresql.sqlite")
                async with open_database_at(file) as restored:
                    erasures = await postgres.read(lambda session: erasures_in(session.connection()))
                    await repeat_erasures(Store(restored), erasures, manifest.made_at)
            with swap.made(kept):
                if postgres:
                    await copy_database(
                        await stack.enter_async_context(open_database_at(file)), postgres, replacing=has_rows
                    )

    def _make_way(self, in_the_way: list[str], kept: Path) -> None:
        if not self.replace:
            problem = f"Restoring here would replace {', '.join(in_the_way[:6])}{' and more' * (len(in_the_way) > 6)}"
            fix = f"Name a new folder with --desk, or add --replace, which keeps all that under {BACKUPS}/."
            raise ConfigError(problem, fix=fix, file=self.desk)
        kept.parent.mkdir(mode=0o700, exist_ok=True)
        kept.mkdir(mode=0o700)


@contextmanager
def _desk_folder(desk: Path) -> Iterator[None]:
    """Creates the desk's folder if it is missing, and removes a new folder again if the restore fails."""
    is_new = not desk.exists()
    desk.mkdir(parents=True, exist_ok=True)
    try:
        yield
    except BaseException:
        if is_new:
            with suppress(OSError):
                (desk / DATA / "serve.lock").unlink(missing_ok=True)
                (desk / DATA).rmdir()
                desk.rmdir()
        raise
