"""Reads the pages and sitemaps that `desk.yaml` lists."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from core.base.errors import ConfigError
from knowledge.formats.readers import FORMAT, SUFFIXES
from knowledge.formats.sitemap import read_sitemap
from knowledge.loaders.reader import SourceReader, failed
from knowledge.ports import Fetched, Fetcher, Progress
from knowledge.sources import Source, SyncResult

_AT_ONCE = 4
_MAX_SITEMAPS = 200
_BY_MEDIA_TYPE = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "application/pdf": ".pdf",
    "text/csv": ".csv",
    "text/markdown": ".md",
}


@dataclass(frozen=True)
class WebLoader:
    known: Mapping[str, Source]
    reader: SourceReader
    fetcher: Fetcher
    revisit: bool
    """Whether to fetch known URLs again. It is off at start-up, which must not wait for the network."""

    async def gather(self, progress: Progress) -> list[Source | SyncResult]:
        settings = self.reader.settings
        sitemaps = await self._sitemaps()
        listed = [*map(str, settings.pages), *(page for sitemap in sitemaps.values() for page in sitemap.pages)]
        listed += [url for sitemap in sitemaps.values() for url in sitemap.sitemaps if not self.fetcher.allows(url)]
        gathered: list[Source | SyncResult] = [*sitemaps.values()]
        pages: list[str] = []
        for url in dict.fromkeys(url for url in listed if url not in sitemaps):
            if not self.fetcher.allows(url):
                gathered.append(
                    SyncResult(source=url, change="skipped", problem="Its host is not one that desk.yaml lists.")
                )
            elif len(pages) >= settings.max_pages:
                gathered.append(SyncResult(source=url, change="skipped", problem="It is beyond `knowledge.max_pages`."))
            else:
                pages.append(url)
        waiting, total = iter(pages), len(gathered) + len(pages)

        async def work() -> None:
            for url in waiting:
                gathered.append(await self._visit(url, self._page))
                progress("Fetching", len(gathered), total)

        await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
        return gathered

    async def _sitemaps(self) -> dict[str, Source]:
        found: dict[str, Source] = {}
        waiting = list(map(str, self.reader.settings.sitemaps))
        while waiting and len(found) < _MAX_SITEMAPS:
            if (url := waiting.pop(0)) not in found and self.fetcher.allows(url):
                found[url] = await self._visit(url, self._sitemap)
                waiting += found[url].sitemaps
        return found

    async def _visit(self, url: str, read: Callable[[Source, Fetched], Awaitable[Source]]) -> Source:
        if url in self.known and not self.revisit:
            return self.known[url]
        last = self.known.get(url) or Source(name=url)
        is_current = not last.problem and last.digest.startswith(f"{FORMAT}:")
        try:
            fetched = await self.fetcher.fetch(url, last.validators if is_current else {})
            if fetched is None:
                return last
            source = last if is_current and _digest(fetched) == last.digest else await read(last, fetched)
        except ConfigError as mistake:
            return failed(last, mistake)
        return source.model_copy(update={"validators": fetched.validators})

    async def _sitemap(self, last: Source, fetched: Fetched) -> Source:
        pages, sitemaps = await self.reader.parse(read_sitemap, fetched.content, self.reader.settings.max_bytes)
        now = self.reader.clock()
        return Source(name=last.name, digest=_digest(fetched), pages=pages, sitemaps=sitemaps, read_at=now)

    async def _page(self, last: Source, fetched: Fetched) -> Source:
        suffix = _BY_MEDIA_TYPE.get(fetched.media_type) or PurePosixPath(urlsplit(last.name).path).suffix.lower()
        if suffix not in SUFFIXES and fetched.media_type != "text/plain":
            raise ConfigError(f"Its type, {fetched.media_type or 'unnamed'}, is not one that is read")
        with TemporaryDirectory() as scratch:
            file = Path(scratch, f"page{suffix if suffix in SUFFIXES else '.txt'}")
            await asyncio.to_thread(file.write_bytes, fetched.content)
            source = await self.reader.read(last, file, _digest(fetched))
        if not source.passages and not source.problem:
            raise ConfigError("It shows no text without JavaScript", fix="Export the page into `docs/` instead.")
        return source


def _digest(fetched: Fetched) -> str:
    return f"{FORMAT}:{hashlib.sha256(fetched.content).hexdigest()}"
