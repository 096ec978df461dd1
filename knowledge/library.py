"""Syncs a desk's knowledge base with its sources, and holds the live version."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from core.base.alerts import Alert
from core.base.errors import ConfigError
from knowledge.base import KnowledgeBase
from knowledge.indexer import Indexer
from knowledge.loaders.files import load_files
from knowledge.loaders.reader import SourceReader
from knowledge.loaders.web import WebLoader
from knowledge.ports import Fetcher, Progress, SourceStore, no_progress
from knowledge.ranking.labels import calibration_files
from knowledge.scope import EmptyScope
from knowledge.sources import Source, SyncResult
from knowledge.status import Status

_log = logging.getLogger(__name__)


@dataclass
class Library:
    reader: SourceReader
    fetcher: Fetcher
    indexer: Indexer
    store: SourceStore
    alert: Callable[[Alert], Awaitable[object]]
    _live: KnowledgeBase | None = field(default=None, init=False)
    _fingerprint: object = field(default=None, init=False)
    _empty: tuple[EmptyScope, ...] = field(default=(), init=False)
    _busy: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    @property
    def current(self) -> KnowledgeBase:
        """The live version. A turn reads this once, so it sees the same version from start to end."""
        assert self._live, "sync before the first search"
        return self._live

    async def sync(self, progress: Progress = no_progress, *, thorough: bool = True) -> list[SyncResult]:
        """Reads changed sources and makes the new index live. `thorough` also refetches pages and retries failures."""
        async with self._busy:
            known = {source.name: source for source in await self.store.load()}
            docs = self.indexer.files.folder / "docs"
            gathered = await load_files(docs, known, self.reader, progress, retry=thorough)
            gathered += await WebLoader(known, self.reader, self.fetcher, revisit=thorough).gather(progress)
            sources = {source.name: source for source in gathered if isinstance(source, Source)}
            changed = [source for name, source in sources.items() if source != known.get(name)]
            removed = known.keys() - sources.keys()
            # Sources are stored after they are embedded, so that other processes find every vector ready.
            live = await self.indexer.index(list(sources.values()), self._live, progress)
            if changed or removed:
                await self.store.change(changed, removed)
            self._live, self._fingerprint = live, None
        for source in sources.values() if thorough else changed:
            if source.problem:
                kept = " Its last good version is still in use." if source.read_at else ""
                await self.alert(
                    Alert(kind="source", subject=source.name, text=f"{source.name}: {source.problem}{kept}")
                )
        await self._report_empty_scopes(again=thorough)
        results = [_result(one, known) if isinstance(one, Source) else one for one in gathered]
        results += [SyncResult(source=name, change="removed") for name in removed]
        return sorted(results, key=lambda result: result.source)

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
        return Status.of(self.current, await self.store.load(), self.indexer.files.scopes)


def _result(source: Source, known: Mapping[str, Source]) -> SyncResult:
    last, count = known.get(source.name), len(source.passages)
    if source.problem:
        return SyncResult(source=source.name, change="failed", passages=count, problem=source.problem)
    if last is None or last.read_at is None:
        return SyncResult(source=source.name, change="added", passages=count)
    same = (source.edition, source.pages, source.sitemaps) == (last.edition, last.pages, last.sitemaps)
    return SyncResult(source=source.name, change="unchanged" if same else "updated", passages=count)
