import gzip
from io import BytesIO
from xml.etree import ElementTree

from core.base.errors import ConfigError


def read_sitemap(content: bytes, max_bytes: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The pages and the further sitemaps that it lists."""
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=BytesIO(content)).read(max_bytes)
        root = ElementTree.fromstring(content.strip())
    except Exception as error:
        raise _not_a_sitemap(str(error)) from None
    if not root.tag.endswith(("urlset", "sitemapindex")):  # as when a sign-in page is served in its place
        raise _not_a_sitemap("it has no <urlset>")

    def listed(kind: str) -> tuple[str, ...]:
        return tuple(loc.text.strip() for loc in root.iterfind(f"{{*}}{kind}/{{*}}loc") if loc.text)

    return listed("url"), listed("sitemap")


def _not_a_sitemap(why: str) -> ConfigError:
    return ConfigError(f"This is not a sitemap ({why})", fix="Check its address under `knowledge.sitemaps`.")
