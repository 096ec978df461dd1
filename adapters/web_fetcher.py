"""Fetches the pages that a desk lists, and nothing from any other host."""

import asyncio
from collections.abc import Mapping
from functools import cached_property

import httpx

from core.base.errors import ConfigError
from core.base.version import __version__
from core.desk.knowledge import KnowledgeSettings
from knowledge.ports import Fetched

_SECONDS = 30
_MAX_REDIRECTS = 5
_CONDITIONS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}


class WebFetcher:
    def __init__(self, settings: KnowledgeSettings) -> None:
        self._settings = settings
        self._hosts = {_host(str(url)) for url in (*settings.pages, *settings.sitemaps)} - {None}

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(headers={"User-Agent": f"Frontdesk/{__version__}"}, timeout=None)

    def allows(self, url: str) -> bool:
        return _host(url) in self._hosts

    async def fetch(self, url: str, validators: Mapping[str, str]) -> Fetched | None:
        try:
            async with asyncio.timeout(_SECONDS):
                return await self._follow(url, validators)
        except TimeoutError as error:
            raise ConfigError(f"It did not arrive within {_SECONDS} s") from error
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise ConfigError(f"It can't be fetched ({type(error).__name__})", fix="Check its address.") from error

    async def aclose(self) -> None:
        if client := vars(self).pop("_client", None):
            await client.aclose()

    async def _follow(self, url: str, validators: Mapping[str, str]) -> Fetched | None:
        for _ in range(_MAX_REDIRECTS + 1):
            if not self.allows(url):
                raise ConfigError(f"It leads to {url}, on a host that desk.yaml doesn't list", fix="List that address.")
            async with self._client.stream("GET", url, headers=dict(validators)) as response:
                if response.status_code == httpx.codes.NOT_MODIFIED and validators:
                    return None
                if not response.next_request:
                    return await self._read(response)
                url = str(response.next_request.url)
        raise ConfigError(f"It redirects more than {_MAX_REDIRECTS} times", fix="List its final address.")

    async def _read(self, response: httpx.Response) -> Fetched:
        if not response.is_success:
            raise ConfigError(f"Its server answered {response.status_code} {response.reason_phrase}")
        content = bytearray()
        async for chunk in response.aiter_bytes():
            content += chunk
            if len(content) > self._settings.max_bytes:
                raise self._settings.too_big()
        headers = response.headers
        validators = {asking: headers[name] for name, asking in _CONDITIONS.items() if name in headers}
        return Fetched(bytes(content), headers.get("content-type", "").partition(";")[0].strip().lower(), validators)


def _host(url: str) -> tuple[str, int | None] | None:
    """Returns the host and port. A default port is None, so a redirect from http to https stays on the same host."""
    try:
        parsed = httpx.URL(url)
        return (parsed.host, parsed.port) if parsed.scheme in ("http", "https") else None
    except (httpx.InvalidURL, UnicodeError):
        return None
