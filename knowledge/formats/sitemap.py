"""Sitemaps, and indexes of sitemaps."""

import gzip
from io import BytesIO
from xml.etree import ElementTree

from knowledge.notices import Unreadable


def read_sitemap(content: bytes, max_bytes: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The pages and the further sitemaps that it lists."""
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=BytesIO(content)).read(max_bytes)
        root = ElementTree.fromstring(content.strip())
    except Exception:
        raise Unreadable("not_a_sitemap") from None
    if not root.tag.endswith(("urlset", "sitemapindex")):  # as when a sign-in page is served in its place
        raise Unreadable("not_a_sitemap")

    def listed(kind: str) -> tuple[str, ...]:
        return tuple(loc.text.strip() for loc in root.iterfind(f"{{*}}{kind}/{{*}}loc") if loc.text)

    return listed("url"), listed("sitemap")
