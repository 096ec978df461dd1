"""The desk versions that this process answers with. They follow the desk's files and the stored roll-out."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path

from bots.wiring.loading import Loaded, Loader
from core.alerts import Alert
from core.context import Services
from core.desk.contents import read_contents, version_of, versioned_files
from core.desk.desk import Desk, DeskFiles
from core.desk.rollout import Rollout
from core.dialogue.state import Conversation
from core.errors import Mistake
from core.ids import TraceId
from core.messages import Inbound
from core.recorded_turn import take_recorded_turn
from core.turn_result import TurnResult
from knowledge.library import Library
from ops.versions.control import Control

log = logging.getLogger(__name__)


class LiveDesks:
    def __init__(self, first: Loaded, loader: Loader, control: Control, library: Library) -> None:
        self._loader, self._control, self._library = loader, control, library
        self._rollout, self._live = Rollout(), first
        self._loaded = {first.desk.version: first}
        self._unloadable: set[str] = set()
        self._signs: object = None
        self._read_at: object = None

    def desk(self) -> Desk:
        return self._current(self._live)

    def desks(self) -> list[Desk]:
        return [loaded.desk for loaded in self._loaded.values()]

    async def take_turn(
        self, message: Inbound, conversation: Conversation, _: Desk, services: Services, trace_id: TraceId
    ) -> TurnResult:
        """Runs the turn with this user's version, or with the live version while theirs is still loading."""
        loaded = self._loaded.get(self._rollout.version_for(message.user), self._live)
        services = replace(services, models=loaded.models, mode=self._rollout.mode)
        return await take_recorded_turn(message, conversation, self._current(loaded), services, trace_id)

    @asynccontextmanager
    async def following(self, seconds: float = 1) -> AsyncIterator[None]:
        """Polls the files and the roll-out in separate loops, so that a roll-back never waits for training."""
        await self._take_in(self._live.desk)
        await self._read_rollout()
        await self._load_rollout()
        jobs = (self._watch_files, self._read_rollout, self._load_rollout)
        tasks = [asyncio.create_task(_every(seconds, job)) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _current(self, loaded: Loaded) -> Desk:
        if loaded.desk.knowledge is not self._library.current:
            loaded.desk = replace(loaded.desk, knowledge=self._library.current)
        return loaded.desk

    async def _read_rollout(self) -> None:
        self._rollout = await self._control.store.versions.rollout()

    async def _load_rollout(self) -> None:
        rollout = self._rollout
        wanted = [rollout.live, *([rollout.files] if rollout.share else [])]
        for version in wanted:
            if version and version not in self._loaded and version not in self._unloadable:
                await self._load_stored(version)
        live = self._loaded.get(rollout.live, self._live)
        if live is not self._live:
            log.info("Version %s of the desk is live.", rollout.live)
        self._live = live
        if rollout is self._rollout:
            kept = {rollout.live, rollout.files, live.desk.version, *rollout.earlier[-1:]}
            self._loaded = {version: loaded for version, loaded in self._loaded.items() if version in kept}
        await self._loader.index_for(live.desk)

    async def _load_stored(self, version: str) -> None:
        try:
            files = await self._loader.read(await self._control.copy_of(version))
            self._loaded[version] = await self._loader.load(files)
        except Mistake as mistake:
            self._unloadable.add(version)
            await self._alert("version_failed", version, f"Version {version} can't be loaded. {self._still(mistake)}")

    async def _watch_files(self) -> None:
        """Loads the files once they are unchanged between two polls, since one edit may take several saves."""
        earlier, self._signs = self._signs, await asyncio.to_thread(_signs, self._control.folder)
        if self._signs != earlier or self._signs == self._read_at:
            return
        self._read_at = self._signs
        try:
            await self._load_files()
        except Mistake as mistake:
            await self._alert("broken_edit", str(mistake.file), f"An edit was not loaded. {self._still(mistake)}")

    async def _load_files(self) -> None:
        contents = await asyncio.to_thread(read_contents, self._control.folder)
        if not (loaded := self._loaded.get(version_of(contents))):
            loaded = await self._loader.load(await self._loader.read())
        if await self._take_in(loaded.desk):
            await self._read_rollout()
            self._loaded[loaded.desk.version] = loaded
            if fixed := ", ".join(self._loader.needing_restart(loaded.desk)):
                await self._alert("restart_needed", fixed, f"Restart the desk to apply desk.yaml's: {fixed}.")

    async def _take_in(self, files: DeskFiles) -> bool:
        """Stores the files as a version. Returns False if they were edited again while they loaded."""
        contents = await asyncio.to_thread(read_contents, files.folder)
        if version_of(contents) != files.version:
            return False
        await self._control.take_in(contents)
        return True

    def _still(self, mistake: Mistake) -> str:
        return f"Version {self._live.desk.version} still answers. {mistake}"

    async def _alert(self, kind: str, subject: str, text: str) -> None:
        await self._control.store.alerts.report(Alert(kind=kind, subject=subject, text=text), self._control.clock())


def _signs(folder: Path) -> object:
    with suppress(OSError):  # An editor may be replacing a file.
        return [(file, (facts := file.stat()).st_mtime_ns, facts.st_size) for file in versioned_files(folder)]
    return object()


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await job()
        except Exception:
            log.exception("The desk stays at its version for now.")
            await asyncio.sleep(5 * seconds)
