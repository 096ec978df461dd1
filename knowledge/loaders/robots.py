"""Asks each site's robots.txt which pages may be fetched, as RFC 9309 describes."""

from collections.abc import Sequence
from urllib.parse import urljoin

from protego import Protego

from knowledge.notices import SourceNotice, Unreadable
from knowledge.ports import Fetcher

_AGENT = "Frontdesk"
_MAX_BYTES = 500 * 1024


async def refusals_by_robots(urls: Sequence[str], fetcher: Fetcher) -> dict[str, SourceNotice]:
    files = {url: urljoin(url, "/robots.txt") for url in urls}
    rules = {file: await _rules(file, fetcher) for file in set(files.values())}
    refusals = {}
    for url, file in files.items():
        if (allowed := rules[file]) is None or not allowed.can_fetch(url, _AGENT):
            refusals[url] = SourceNotice.of("no_robots" if allowed is None else "disallowed")
    return refusals


async def _rules(url: str, fetcher: Fetcher) -> Protego | None:
    """A site without the file allows everything. Returns None if its server fails, and then nothing is allowed."""
    try:
        fetched = await fetcher.fetch(url, {})
    except Unreadable as refusal:
        notice = refusal.notice
        is_down = notice.key in ("no_reply", "unreachable") or notice.values.get("status", "").startswith("5")
        return None if is_down else Protego.parse("")
    return Protego.parse(fetched.content[:_MAX_BYTES].decode("utf-8-sig", "replace") if fetched else "")
