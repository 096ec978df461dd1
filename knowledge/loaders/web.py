"""Reads the pages and sitemaps that `desk.yaml` lists."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from knowledge.formats.readers import SUFFIXES, why_not_read
from knowledge.formats.sitemap import read_sitemap
from knowledge.loaders.reader import SourceReader
from knowledge.loaders.robots import refusals_by_robots
from knowledge.notices import SourceNotice, Unreadable
from knowledge.ports import Fetched, Fetcher
from knowledge.sources import Source, SyncResult, has_lost_most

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
    confirmed: Collection[str] = ()
    """The sitemaps that may lose most of their pages."""

    async def gather(self) -> list[Source | SyncResult]:
        sitemaps = await self._sitemaps()
        pages, refused = await self._pages_to_read(sitemaps)
        gathered: list[Source | SyncResult] = [*sitemaps.values()]
        for url, why in refused.items():
            # A site that is down has not disallowed anything, so its pages stay.
            is_down = why.key == "no_robots"
            gathered.append(self._last(url).failed(why) if is_down else SyncResult.skipped(url, why))
        waiting, total = iter(pages), len(gathered) + len(pages)

        async def work() -> None:
            for url in waiting:
                gathered.append(await self._visit(url, self._page))
                self.reader.progress("Fetching", len(gathered), total)

        await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
        return gathered

    async def _pages_to_read(self, sitemaps: Mapping[str, Source]) -> tuple[list[str], dict[str, SourceNotice]]:
        """Also returns why each other listed URL is not read. robots.txt applies only to what a sitemap lists."""
        settings = self.reader.settings
        by_hand = list(map(str, settings.pages))
        mapped = [url for sitemap in sitemaps.values() for url in (*sitemap.pages, *sitemap.sitemaps)]
        refused = {url: SourceNotice.of("other_host") for url in mapped if not self.fetcher.allows(url)}
        others = {
            *by_hand,
            *refused,
            *(url for sitemap in sitemaps.values() for url in (sitemap.name, *sitemap.sitemaps)),
        }
        crawled = [url for url in mapped if url not in others]
        if self.revisit or sitemaps.keys() - self.known.keys():
            refused |= await refusals_by_robots(crawled, self.fetcher)
        else:
            crawled = [url for url in crawled if url in self.known]
        pages = [url for url in dict.fromkeys([*by_hand, *crawled]) if url not in refused and url not in sitemaps]
        refused |= dict.fromkeys(pages[settings.max_pages :], SourceNotice.of("beyond_max_pages"))
        return pages[: settings.max_pages], refused

    async def _sitemaps(self) -> dict[str, Source]:
        found: dict[str, Source] = {}
        waiting = list(map(str, self.reader.settings.sitemaps))
        while waiting and len(found) < _MAX_SITEMAPS:
            if (url := waiting.pop(0)) not in found and self.fetcher.allows(url):
                found[url] = await self._visit(url, self._sitemap)
                waiting += found[url].sitemaps
        return found

    def _last(self, url: str) -> Source:
        return self.known.get(url) or Source(name=url)

    async def _visit(self, url: str, read: Callable[[Source, Fetched], Awaitable[Source]]) -> Source:
        if url in self.known and not self.revisit:
            return self.known[url]
        last = self._last(url)
        is_current = not last.problem and last.method == self.reader.method_for(url)
        try:
            fetched = await self.fetcher.fetch(url, last.validators if is_current else {})
            if fetched is None:
                return last
            source = last if is_current and _digest(fetched) == last.digest else await read(last, fetched)
        except Unreadable as refusal:
            return last.failed(refusal.notice)
        return source.model_copy(update={"validators": fetched.validators})

    async def _sitemap(self, last: Source, fetched: Fetched) -> Source:
        pages, sitemaps = await self.reader.parse(read_sitemap, fetched.content, self.reader.settings.max_bytes)
        before, now = len(last.pages) + len(last.sitemaps), len(pages) + len(sitemaps)
        became_an_index = len(sitemaps) > len(last.sitemaps)
        if (has_lost_most(before, now) or before > now == 0) and not (became_an_index or last.name in self.confirmed):
            raise Unreadable("sitemap_shrank", before=before, now=now)
        return Source(
            name=last.name,
            digest=_digest(fetched),
            method=self.reader.method_for(last.name),
            pages=pages,
            sitemaps=sitemaps,
            read_at=self.reader.clock(),
        )

    async def _page(self, last: Source, fetched: Fetched) -> Source:
        suffix = _BY_MEDIA_TYPE.get(fetched.media_type) or PurePosixPath(urlsplit(fetched.address).path).suffix.lower()
        if suffix not in SUFFIXES and fetched.media_type == "text/plain":
            suffix = ".txt"
        if why := why_not_read(suffix):
            return last.failed(why)
        with TemporaryDirectory() as scratch:
            file = Path(scratch, f"page{suffix}")
            await asyncio.to_thread(file.write_bytes, fetched.content)
            source = await self.reader.read(last, file, _digest(fetched), fetched.address, fetched.charset)
        if suffix == ".html" and not source.passages and not source.problem and not source.tables:
            raise Unreadable("needs_javascript")
        return source


def _digest(fetched: Fetched) -> str:
    return hashlib.sha256(fetched.content + f"\0{fetched.charset}\0{fetched.address}".encode()).hexdigest()
