"""The stored record of each file and web page, and the result of syncing it."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from core.base.schema import Frozen
from core.desk.knowledge import Passage


class Source(Frozen):
    name: str
    """A path under `docs/`, or a URL."""
    digest: str = ""
    """A digest of the content that was last tried, whether or not it could be parsed."""
    passages: tuple[Passage, ...] = ()
    """The passages of the last version that could be parsed."""
    edition: str = ""
    """A digest of the passages."""
    read_at: datetime | None = None
    problem: str | None = None
    validators: dict[str, str] = {}
    """The headers that ask a server whether the page has changed."""
    pages: tuple[str, ...] = ()
    sitemaps: tuple[str, ...] = ()
    """If the source is a sitemap, this and `pages` hold the URLs that it lists."""


class SyncResult(Frozen):
    """What a sync did with one source."""

    source: str
    change: Literal["added", "updated", "unchanged", "removed", "skipped", "failed"]
    passages: int = 0
    problem: str | None = None


def digest_of(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


def summary(results: Sequence[SyncResult]) -> str:
    changes = ", ".join(f"{count} {change}" for change, count in Counter(one.change for one in results).items())
    return f"Sources: {changes or 'none'}. Passages: {sum(one.passages for one in results)}."
