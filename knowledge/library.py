"""Syncs a desk's knowledge base with its sources, and holds the live version."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace

from core.base.alerts import Alert
from core.base.errors import ConfigError
from core.desk.knowledge import Passage
from knowledge.base import KnowledgeBase
from knowledge.columns import read_choices
from knowledge.copies import disagreeing_copies
from knowledge.formats.readers import FORMAT
from knowledge.indexer import Indexer
from knowledge.loaders.files import load_files
from knowledge.loaders.reader import SourceReader
from knowledge.loaders.web import WebLoader
from knowledge.notices import SourceNotice
from knowledge.ports import SCANNING, Fetcher, Progress, SourceStore, no_progress
from knowledge.ranking.labels import calibration_files
from knowledge.scope import EmptyScope
from knowledge.sources import Source, SyncResult, has_lost_most
from knowledge.status import Status

_log = logging.getLogger(__name__)


@dataclass
class Library:
    reader: SourceReader
    fetcher: Fetcher
    indexer: Indexer
    store: SourceStore
    alert: Callable[[Alert], Awaitable[object]]
    scanning: dict[str, tuple[int, int]] = field(default_factory=dict, init=False)
    """For each source that the running sync reads by OCR, the pages done and their total."""
    _started: set[asyncio.Task[list[SyncResult]]] = field(default_factory=set, init=False)
    _live: KnowledgeBase | None = field(default=None, init=False)
    _fingerprint: object = field(default=None, init=False)
    _empty: tuple[EmptyScope, ...] = field(default=(), init=False)
    _busy: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    @property
    def current(self) -> KnowledgeBase:
        """The live version. A turn reads this once, so it sees the same version from start to end."""
        assert self._live, "sync before the first search"
        return self._live

    async def sync(
        self, progress: Progress = no_progress, *, thorough: bool = True, confirmed: Collection[str] = ()
    ) -> list[SyncResult]:
        """Reads changed sources and makes the new index live. `thorough` also refetches pages and retries failures.

        Sources that go missing together stay in use, unless their removal is `confirmed`.
        """
        async with self._busy:
            known = {source.name: source for source in await self.store.load()}
            gathered = await self._gather(known, progress, thorough, confirmed)
            sources = {
                one.name: one.model_copy(update={"is_gone": False}) for one in gathered if isinstance(one, Source)
            }
            gone = {name: known[name] for name in self._missing_by_accident(known, sources) if name not in confirmed}
            sources |= {name: source.model_copy(update={"is_gone": True}) for name, source in gone.items()}
            changed = [source for name, source in sources.items() if source != known.get(name)]
            removed = known.keys() - sources.keys()
            # Sources are stored after they are embedded, so that other processes find every vector ready.
            live = await self.indexer.index(list(sources.values()), self._live, progress)
            if changed or removed:
                await self.store.change(changed, removed)
            self._live, self._fingerprint = live, None
        await self._raise_alerts(list(sources.values()) if thorough else changed)
        await self._report_empty_scopes(again=thorough)
        copies = await asyncio.to_thread(disagreeing_copies, sources.values())
        results = [_result(source, known.get(name), copies.get(name, [])) for name, source in sources.items()]
        results += [one for one in gathered if isinstance(one, SyncResult) and one.source not in sources]
        results += [SyncResult(source=name, change="removed") for name in removed]
        return sorted(results, key=lambda result: result.source)

    def start_sync(self, *, thorough: bool, confirmed: Collection[str] = ()) -> asyncio.Task[list[SyncResult]]:
        """Starts a sync that goes on by itself, until it is done or the library is closed."""

        def finished(task: asyncio.Task[list[SyncResult]]) -> None:
            self._started.discard(task)
            if not task.cancelled() and (error := task.exception()):
                _log.error("The knowledge could not be synced: %s", error)

        task = asyncio.create_task(self.sync(thorough=thorough, confirmed=confirmed))
        self._started.add(task)
        task.add_done_callback(finished)
        return task

    async def open_to_serve(self) -> None:
        """Syncs. But if an earlier release read the sources, they are served as they are while they are read again."""
        methods = {source.method.partition(":")[0] for source in await self.store.load() if source.passages}
        if methods and FORMAT not in methods:
            self._live = await self.indexer.index(await self.store.load(), None, no_progress)
            self.start_sync(thorough=True)
        else:
            await self.sync(thorough=False)

    async def aclose(self) -> None:
        for task in self._started:
            task.cancel()
        await asyncio.gather(*self._started, return_exceptions=True)

    async def _gather(
        self, known: Mapping[str, Source], progress: Progress, thorough: bool, confirmed: Collection[str]
    ) -> list[Source | SyncResult]:
        def report(stage: str, done: int, total: int) -> None:
            if stage.startswith(SCANNING):
                self.scanning[stage.removeprefix(SCANNING).strip()] = (done, total)
            progress(stage, done, total)

        folder = self.indexer.files.folder
        reader = replace(self.reader, choices=await asyncio.to_thread(read_choices, folder), progress=report)
        try:
            files = await load_files(folder / "docs", known, reader, retry=thorough)
            return files + await WebLoader(known, reader, self.fetcher, thorough, confirmed).gather()
        finally:
            self.scanning.clear()

    def _missing_by_accident(self, known: Collection[str], found: Collection[str]) -> list[str]:
        """Returns the missing files if most of them or their folder is gone, and likewise the missing pages."""
        missing = []
        for is_web in (False, True):
            before, now = ({name for name in names if ("://" in name) == is_web} for names in (known, found))
            has_no_folder = not is_web and not (self.indexer.files.folder / "docs").is_dir()
            missing += sorted(before - now) * (has_no_folder or has_lost_most(len(before), len(now)))
        return missing

    async def _raise_alerts(self, sources: Sequence[Source]) -> None:
        if gone := [source.name for source in sources if source.is_gone]:
            more = f" and {len(gone) - 1} more" if len(gone) > 1 else ""
            text = (
                f"Sources have gone missing at once, and their last good versions are still in use: {gone[0]}{more}. "
                "Check docs/ and `knowledge` in desk.yaml. "
                "To remove them, confirm on the Knowledge page or run `frontdesk kb sync --allow-removal`."
            )
            await self.alert(Alert(kind="source", subject="missing sources", text=text))
        for source in sources:
            if source.problem and not source.is_gone:
                text = (
                    f"{source.name}: {source.problem}{' Its last good version is still in use.' * bool(source.read_at)}"
                )
                await self.alert(Alert(kind="source", subject=source.name, text=text))

    async def _report_empty_scopes(self, *, again: bool) -> None:
        reported, self._empty = self._empty, self.current.contents.empty(self.indexer.files.scopes)
        for scope in self._empty:
            if again or scope not in reported:
                await self.alert(Alert(kind="empty_scope", subject=scope.entry, text=f"{scope}."))

    async def follow(self) -> None:
        """Loads what another process has synced, and any change in the calibration questions."""
        async with self._busy:
            sources = await self.store.load()
            calibration = [file.stat().st_mtime_ns for file in calibration_files(self.indexer.files.folder)]
            if (fingerprint := (calibration, {source.edition for source in sources})) != self._fingerprint:
                with suppress(ConfigError):  # A file may be in the middle of an edit. The next sync reports the error.
                    self._live = await self.indexer.index(sources, self._live, no_progress)
                self._fingerprint = fingerprint

    @asynccontextmanager
    async def following(self, seconds: float = 1) -> AsyncIterator[None]:
        async def keep_up() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    await self.follow()
                except Exception:
                    _log.exception("The knowledge stays at version %s for now.", self.current.version)
                    await asyncio.sleep(30 * seconds)

        task = asyncio.create_task(keep_up())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    async def status(self) -> Status:
        return await asyncio.to_thread(Status.of, self.current, await self.store.load(), self.indexer.files.scopes)

    async def passages_of(self, name: str) -> Sequence[Passage]:
        return next((source.passages for source in await self.store.load() if source.name == name), ())


def _result(source: Source, last: Source | None, copies: Sequence[SourceNotice]) -> SyncResult:
    report = source.report(*copies)
    if report.problem:
        return SyncResult(**dict(report), change="failed")
    if last is None or last.read_at is None:
        return SyncResult(**dict(report), change="added")
    same = (source.edition, source.pages, source.sitemaps) == (last.edition, last.pages, last.sitemaps)
    return SyncResult(**dict(report), change="unchanged" if same else "updated")
