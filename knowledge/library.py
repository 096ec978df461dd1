"""Keeps a desk's knowledge in line with its sources, and holds the version that is live."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from core.alerts import Alert
from core.errors import Mistake
from knowledge.base import KnowledgeBase
from knowledge.gathering.files import gather_files
from knowledge.gathering.reader import Reader
from knowledge.gathering.web import Web
from knowledge.indexer import Indexer
from knowledge.ports import Fetcher, SourceStore
from knowledge.progress import Progress, silent
from knowledge.ranking.labels import calibration_files
from knowledge.sources import Result, Source
from knowledge.status import Status

_log = logging.getLogger(__name__)


@dataclass
class Library:
    reader: Reader
    fetcher: Fetcher
    indexer: Indexer
    store: SourceStore
    alert: Callable[[Alert], Awaitable[object]]
    _live: KnowledgeBase | None = field(default=None, init=False)
    _signs: object = field(default=None, init=False)
    _busy: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    @property
    def current(self) -> KnowledgeBase:
        """A turn takes it once and keeps it, so it sees one version from start to end."""
        assert self._live, "sync before the first search"
        return self._live

    async def sync(self, progress: Progress = silent, *, thorough: bool = True) -> list[Result]:
        """Reads what has changed, and puts the new index live. Only a thorough sync revisits pages and failures."""
        async with self._busy:
            known = {source.name: source for source in await self.store.load()}
            docs = self.indexer.files.folder / "docs"
            gathered = await gather_files(docs, known, self.reader, progress, retry=thorough)
            gathered += await Web(known, self.reader, self.fetcher, revisit=thorough).gather(progress)
            sources = {source.name: source for source in gathered if isinstance(source, Source)}
            changed = [source for name, source in sources.items() if source != known.get(name)]
            removed = known.keys() - sources.keys()
            # Stored only after it is embedded, so that the processes that follow find every vector ready.
            live = await self.indexer.index(list(sources.values()), self._live, progress)
            if changed or removed:
                await self.store.change(changed, removed)
            self._live, self._signs = live, None
        for source in sources.values() if thorough else changed:
            if source.problem:
                kept = " Its last good version is still in use." if source.read_at else ""
                await self.alert(
                    Alert(kind="source", subject=source.name, text=f"{source.name}: {source.problem}{kept}")
                )
        results = [_result(one, known) if isinstance(one, Source) else one for one in gathered]
        results += [Result(source=name, change="removed") for name in removed]
        return sorted(results, key=lambda result: result.source)

    async def follow(self) -> None:
        """Takes up what another process or machine has synced, and any change in the calibration questions."""
        async with self._busy:
            sources = await self.store.load()
            calibration = [file.stat().st_mtime_ns for file in calibration_files(self.indexer.files.folder)]
            if (signs := (calibration, {source.edition for source in sources})) != self._signs:
                with suppress(Mistake):  # in a file that is being edited; the next sync names it
                    self._live = await self.indexer.index(sources, self._live, silent)
                self._signs = signs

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
        return Status.of(self.current, await self.store.load())


def _result(source: Source, known: Mapping[str, Source]) -> Result:
    last, count = known.get(source.name), len(source.passages)
    if source.problem:
        return Result(source=source.name, change="failed", passages=count, problem=source.problem)
    if last is None or last.read_at is None:
        return Result(source=source.name, change="added", passages=count)
    same = (source.edition, source.pages, source.sitemaps) == (last.edition, last.pages, last.sitemaps)
    return Result(source=source.name, change="unchanged" if same else "updated", passages=count)
