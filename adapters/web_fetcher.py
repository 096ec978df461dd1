"""Fetches the pages that a desk lists, and nothing from any other host."""

import asyncio
from collections.abc import Mapping
from functools import cached_property

import httpx

from core.base.version import __version__
from core.desk.knowledge import KnowledgeSettings
from knowledge.notices import Unreadable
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
            raise Unreadable("no_reply", seconds=_SECONDS) from error
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise Unreadable("unreachable") from error

    async def aclose(self) -> None:
        if client := vars(self).pop("_client", None):
            await client.aclose()

    async def _follow(self, url: str, validators: Mapping[str, str]) -> Fetched | None:
        for _ in range(_MAX_REDIRECTS + 1):
            if not self.allows(url):
                raise Unreadable("leads_away", url=url)
            async with self._client.stream("GET", url, headers=dict(validators)) as response:
                if response.status_code == httpx.codes.NOT_MODIFIED and validators:
                    return None
                if not response.next_request:
                    return await self._read(response)
                url = str(response.next_request.url)
        raise Unreadable("redirect_loop", most=_MAX_REDIRECTS)

    async def _read(self, response: httpx.Response) -> Fetched:
        if not response.is_success:
            raise Unreadable("http_status", status=response.status_code, reason=response.reason_phrase)
        content = bytearray()
        async for chunk in response.aiter_bytes():
            content += chunk
            if len(content) > self._settings.max_bytes:
                raise Unreadable("too_big", megabytes=f"{self._settings.max_megabytes:g}")
        headers = response.headers
        validators = {asking: headers[name] for name, asking in _CONDITIONS.items() if name in headers}
        media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
        return Fetched(bytes(content), media_type, validators, str(response.url), response.charset_encoding)


def _host(url: str) -> tuple[str, int | None] | None:
    """Returns the host and port. A default port is None, so a redirect from http to https stays on the same host."""
    try:
        parsed = httpx.URL(url)
        return (parsed.host, parsed.port) if parsed.scheme in ("http", "https") else None
    except (httpx.InvalidURL, UnicodeError):
        return None
