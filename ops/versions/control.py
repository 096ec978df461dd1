"""The operations on a desk's versions, which both the commands and the console use."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.store.repositories.versions import Version
from adapters.store.store import Store
from core.base.clock import Clock
from core.base.errors import ConfigError
from core.desk.contents import Contents, read_contents, version_of
from core.desk.desk import read_desk
from core.desk.rollout import Mode, Rollout
from core.handoff.staff_actions import Actor
from core.routing.examples import read_questions


@dataclass(frozen=True)
class VersionControl:
    store: Store
    folder: Path
    clock: Clock

    async def store_files(self, contents: Contents) -> Rollout:
        """Stores the desk's files, which the caller has validated, as the live version or as the candidate."""
        place, version = f"{socket.gethostname()}:{self.folder.resolve()}", version_of(contents)
        if (rollout := await self.store.versions.rollout()).folders.get(place) == version:
            return rollout
        await self.store.versions.keep(contents, self.clock())
        return await self._change(lambda rollout: rollout.seen(place, version, self.clock()), None, "")

    async def catch_up(self) -> ConfigError | None:
        """Validates and stores the desk's current files. Returns the error if they are invalid."""
        try:
            await self.store_files(await asyncio.to_thread(_checked_contents, self.folder))
        except ConfigError as mistake:
            return mistake
        return None

    async def try_candidate(self, share: int, actor: Actor) -> Rollout:
        return await self._change(lambda rollout: rollout.tried(share, self.clock()), actor, "try_version")

    async def promote(self, actor: Actor, meant: str = "") -> Rollout:
        """Makes the candidate live. Refuses if its ID does not start with `meant`, as after an unreviewed edit."""

        def promoted(rollout: Rollout) -> Rollout:
            if rollout.candidate and not rollout.candidate.startswith(meant):
                raise ConfigError(f"The candidate is now {rollout.candidate}, not {meant}", fix="Look at it first.")
            return rollout.promoted()

        return await self._change(promoted, actor, "promote_version")

    async def roll_back(self, actor: Actor, to: str = "") -> Rollout:
        version = await self.find(to) if to else None
        if version and not version.usable:
            raise ConfigError(
                f"The version {version.id} has a mistake in it", fix="Restore it to the files, and mend it."
            )
        name = version.id if version else None
        return await self._change(lambda rollout: rollout.rolled_back(name), actor, "roll_back")

    async def switch(self, mode: Mode, actor: Actor) -> Rollout:
        return await self._change(lambda rollout: rollout.switched(mode), actor, "switch_mode")

    async def restore(self, name: str, actor: Actor) -> str:
        """Writes a version to the desk's files.

        The current files are first stored as a version, even if they are invalid. Returns the ID of that version.
        """
        version, now = await self.find(name), self.clock()
        held = await asyncio.to_thread(read_contents, self.folder)
        kept = await self.store.versions.keep(held, now, usable=False)
        await self.store.audit.record(actor, "restore_version", version.id, now, f"files={kept}")
        await asyncio.to_thread(write_over, self.folder, held, await self.store.versions.contents(version))
        await self.catch_up()
        return kept

    async def find(self, name: str) -> Version:
        """Returns the version with this ID, or with an ID that starts with this unique prefix."""
        found = await self.store.versions.latest(2, starting=name.strip().lower())
        if len(found) != 1:
            problem = "Several stored versions start" if found else "No stored version starts"
            raise ConfigError(f"{problem} with `{name}`", fix="`frontdesk versions` lists them.")
        return found[0]

    async def copy_of(self, name: str) -> Path:
        """Returns a folder under `data/` that holds the version's files, and creates it if necessary."""
        copy = self.folder / "data" / "versions" / name
        if not copy.is_dir():
            await asyncio.to_thread(write_copy, copy, await self.store.versions.contents(await self.find(name)))
        return copy

    async def _change(self, move: Callable[[Rollout], Rollout], actor: Actor | None, action: str) -> Rollout:
        return await self.store.versions.change(move, actor, action, self.clock())


def _checked_contents(folder: Path) -> Contents:
    contents, files = read_contents(folder), read_desk(folder)
    read_questions(folder / "calibration", files.intents)
    if version_of(contents) != version_of(read_contents(folder)):
        raise ConfigError("The files changed while they were read", fix="Try again.", file=folder)
    return contents


def write_over(folder: Path, held: Contents, wanted: Contents) -> None:
    """Changes a folder's files from `held` to `wanted`, touching only those that differ."""
    with _reporting_write_errors(folder):
        for name in held.keys() - wanted.keys():
            (folder / name).unlink(missing_ok=True)
        for name, content in wanted.items():
            if held.get(name) != content:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)


def write_copy(copy: Path, contents: Contents) -> None:
    """Creates the folder atomically, even if another process is creating it at the same time."""
    with _reporting_write_errors(copy):
        copy.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=copy.parent) as scratch:
            (draft := Path(scratch) / "files").mkdir()
            write_over(draft, {}, contents)
            try:
                draft.rename(copy)
            except OSError:
                if not copy.is_dir():
                    raise


@contextmanager
def _reporting_write_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix, file = "Check its permissions and the free space.", Path(error.filename or folder)
        raise ConfigError(f"It can't be written: {error.strerror}", fix=fix, file=file) from error
