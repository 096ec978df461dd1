"""The versions of a desk that this process answers with. They follow file edits and the stored roll-out."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from adapters.environment import environment
from adapters.models.factory import open_models
from adapters.tools.variables import check_variables
from core.base.alerts import Alert
from core.base.errors import ConfigError
from core.base.ids import UserId
from core.desk.contents import read_contents, version_of, versioned_files
from core.desk.desk import Desk, DeskFiles, read_desk
from core.desk.knowledge import Knowledge
from core.desk.rollout import Rollout
from core.llm.meter import SpendLog
from core.llm.model import Models
from core.state.turn import Services
from knowledge.library import Library
from ops.versions.control import VersionControl

_FIXED_AT_START = ("encoder", "knowledge", "services", "web_chat")

log = logging.getLogger(__name__)


@dataclass
class LoadedVersion:
    desk: Desk
    models: Models


class VersionLoader:
    def __init__(
        self,
        first: DeskFiles,
        models: Models,
        build_desk: Callable[[DeskFiles, Knowledge], Awaitable[Desk]],
        library: Library,
        spend_log: SpendLog,
        stack: AsyncExitStack,
    ) -> None:
        self._first, self._build_desk, self._library, self._stack = first, build_desk, library, stack
        self._spend_log, self._variables = spend_log, environment(first.folder)
        self._models = {repr(first.settings.models): models}

    async def read(self, source: Path | None = None) -> DeskFiles:
        files = await asyncio.to_thread(read_desk, self._first.folder, source)
        try:
            check_variables(replace(files, settings=self._first.settings), self._variables)
        except ConfigError as mistake:
            mistake.fix += " Then restart the desk, which reads .env only as it starts."
            raise
        return files

    async def load(self, files: DeskFiles) -> LoadedVersion:
        """Builds a version's snapshot and models. Training runs in threads, so turns continue meanwhile."""
        desk = await self._build_desk(files, self._library.current)
        if (settings := repr(files.settings.models)) not in self._models:
            self._models[settings] = await self._stack.enter_async_context(
                open_models(files, spend_log=self._spend_log)
            )
        return LoadedVersion(desk, self._models[settings])

    def needing_restart(self, files: DeskFiles) -> list[str]:
        return [
            name for name in _FIXED_AT_START if getattr(files.settings, name) != getattr(self._first.settings, name)
        ]

    async def index_for(self, live: DeskFiles) -> None:
        """Indexes the documents again if the live version's synonyms or scopes have changed."""
        indexer = self._library.indexer
        if (indexer.files.fold.table, indexer.files.scopes) != (live.fold.table, live.scopes):
            files = replace(indexer.files, fold=live.fold, intents=live.intents, agents=live.agents)
            self._library.indexer = replace(indexer, files=files)
            await self._library.sync(thorough=False)


class LiveDesks:
    def __init__(self, first: LoadedVersion, loader: VersionLoader, control: VersionControl, library: Library) -> None:
        self._loader, self._control, self._library = loader, control, library
        self._rollout, self._live = Rollout(), first
        self._loaded = {first.desk.version: first}
        self._unloadable: set[str] = set()
        self._file_stats: object = None
        self._read_at: object = None
        self._last_edit: DeskFiles | None = None
        self._mistake = ""

    def broken_edit(self) -> str:
        """Returns the mistake that keeps the files from loading, or an empty string if they last loaded."""
        return self._mistake

    def desk(self) -> Desk:
        return self._current(self._live)

    def desks(self) -> list[Desk]:
        return [loaded.desk for loaded in self._loaded.values()]

    def version_for(self, services: Services, user: UserId) -> tuple[Desk, Services]:
        """Returns this user's version, or the live one while theirs is loading, with its models and mode."""
        loaded = self._loaded.get(self._rollout.version_for(user), self._live)
        return self._current(loaded), replace(services, models=loaded.models, mode=self._rollout.mode)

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

    def _current(self, loaded: LoadedVersion) -> Desk:
        if loaded.desk.knowledge is not self._library.current:
            loaded.desk = replace(loaded.desk, knowledge=self._library.current)
        return loaded.desk

    async def _read_rollout(self) -> None:
        self._rollout = await self._control.store.versions.rollout()

    async def _load_rollout(self) -> None:
        rollout = self._rollout
        wanted = [rollout.live, *([rollout.files] if rollout.in_trial else [])]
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
        await self._ask_for_restart()

    async def _ask_for_restart(self) -> None:
        """Alerts if the last edit needs a restart. One that weakens protection is not applied until it is promoted."""
        if self._last_edit and not self._rollout.weakenings:
            edit, self._last_edit = self._last_edit, None
            if fixed := ", ".join(self._loader.needing_restart(edit)):
                await self._alert("restart_needed", fixed, f"Restart the desk to apply desk.yaml's: {fixed}.")

    async def _load_stored(self, version: str) -> None:
        try:
            files = await self._loader.read(await self._control.copy_of(version))
            self._loaded[version] = await self._loader.load(files)
        except ConfigError as mistake:
            self._unloadable.add(version)
            await self._alert("version_failed", version, f"Version {version} can't be loaded. {self._still(mistake)}")

    async def _watch_files(self) -> None:
        """Loads the files once they are unchanged between two polls, since one edit may take several saves."""
        earlier, self._file_stats = self._file_stats, await asyncio.to_thread(_file_stats, self._control.folder)
        if self._file_stats != earlier or self._file_stats == self._read_at:
            return
        self._read_at = self._file_stats
        try:
            await self._load_files()
            self._mistake = ""
        except ConfigError as mistake:
            self._mistake = str(mistake)
            await self._alert("broken_edit", str(mistake.file), f"An edit was not loaded. {self._still(mistake)}")

    async def _load_files(self) -> None:
        contents = await asyncio.to_thread(read_contents, self._control.folder)
        if not (loaded := self._loaded.get(version_of(contents))):
            loaded = await self._loader.load(await self._loader.read())
        if await self._take_in(loaded.desk):
            await self._read_rollout()
            self._loaded[loaded.desk.version] = loaded
            self._last_edit = loaded.desk

    async def _take_in(self, files: DeskFiles) -> bool:
        """Stores the files as a version. Returns False if they were edited again while they loaded."""
        contents = await asyncio.to_thread(read_contents, files.folder)
        if version_of(contents) != files.version:
            return False
        await self._control.store_files(contents)
        return True

    def _still(self, mistake: ConfigError) -> str:
        return f"Version {self._live.desk.version} still answers. {mistake}"

    async def _alert(self, kind: str, subject: str, text: str) -> None:
        await self._control.store.alerts.report(Alert(kind=kind, subject=subject, text=text), self._control.clock())


def _file_stats(folder: Path) -> object:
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
