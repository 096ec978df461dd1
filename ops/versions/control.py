"""The operations on a desk's versions, which both the commands and the console use."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.store.repositories.versions import Version
from adapters.store.store import Store
from core.base.alerts import Alert
from core.base.clock import Clock
from core.base.errors import ConfigError
from core.desk.contents import Contents, read_contents, version_of
from core.desk.desk import DeskFiles, read_desk
from core.desk.rollout import Mode, Rollout
from core.handoff.staff_actions import Actor
from core.routing.examples import read_questions
from ops.versions.protection import weakenings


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
        while rollout.folders.get(place) != version:
            found = await self._weakenings(rollout.live, version)
            move = partial(Rollout.seen, folder=place, version=version, now=self.clock(), weakenings=found)
            rollout = await self._change(_while_live(rollout.live, move), None, "")
        if rollout.weakenings:
            await self.store.alerts.report(_held_alert(rollout), self.clock())
        return rollout

    async def files_to_start_with(self, files: DeskFiles) -> DeskFiles:
        """Returns `files`, unless they weaken the live version's protection. Then it returns the live version.

        Such files may be cut short, so not even the settings that are read only at the start are taken from them.
        """
        live = (await self.store.versions.rollout()).live
        if not await self._weakenings(live, files):
            return files
        await self.catch_up()
        try:
            return await self._read(live)
        except ConfigError as mistake:
            problem = f"The live version, {live}, can't be read, so the files may protect customers less. {mistake}"
            fix = "Check `identity` and `autonomy` in desk.yaml, then run `frontdesk versions promote`."
            raise ConfigError(problem, fix=fix) from mistake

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

    async def roll_back(self, actor: Actor, to: str = "", *, shown: str = "") -> Rollout:
        """Goes back to the version named `to`. With no name it goes back one step, unless that weakens protection.

        `shown` is where a page said that the step leads. A second click on that page then goes no further.
        """
        rollout = await self.store.versions.rollout()
        version = await self.find(to or shown or rollout.roll_back_target())
        if not version.usable:
            fix = "Restore it to the files, and mend it."
            raise ConfigError(f"The version {version.id} has a mistake in it", fix=fix)
        if shown and version.id not in (rollout.live, rollout.previous):
            raise ConfigError(f"The live version is now {rollout.live}", fix="Look at the versions again.")
        if not to and (lost := await self._weakenings(rollout.live, version.id)):
            fix = f"If that is meant, run `frontdesk versions rollback {version.id}`."
            raise ConfigError(f"Version {version.id} protects customers less. {' '.join(lost)}", fix=fix)
        move = partial(Rollout.rolled_back, to=version.id, weakenings=await self._weakenings(version.id, rollout.files))
        return await self._change(_while_live(rollout.live, move), actor, "roll_back")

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

    async def _weakenings(self, old: str, new: str | DeskFiles) -> tuple[str, ...]:
        """Compares two versions. One that this release can't read counts as a weakening, since nothing is known."""
        if not old or old == (new if isinstance(new, str) else new.version):
            return ()
        try:
            return weakenings(await self._read(old), await self._read(new) if isinstance(new, str) else new)
        except ConfigError as mistake:
            return (f"The versions can't be compared. {mistake}",)

    async def _read(self, name: str) -> DeskFiles:
        return await asyncio.to_thread(read_desk, self.folder, await self.copy_of(name))

    async def _change(self, move: Callable[[Rollout], Rollout], actor: Actor | None, action: str) -> Rollout:
        return await self.store.versions.change(move, actor, action, self.clock())


def _while_live(live: str, move: Callable[[Rollout], Rollout]) -> Callable[[Rollout], Rollout]:
    """Makes a move do nothing if another process has changed the live version, which the move was compared with."""
    return lambda rollout: move(rollout) if rollout.live == live else rollout


def _held_alert(rollout: Rollout) -> Alert:
    text = (
        f"Version {rollout.files} protects customers less, so {rollout.live} still answers. "
        f"{' '.join(rollout.weakenings)} If that is meant, run `frontdesk versions promote {rollout.files}`. "
        "If not, mend the files or run `frontdesk versions restore`."
    )
    return Alert(kind="protection_weakened", subject=rollout.files, text=text)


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
