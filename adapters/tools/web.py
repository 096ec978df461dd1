import asyncio
from collections.abc import Mapping
from contextlib import aclosing
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from pydantic import JsonValue

from adapters.tools.requests import build_request
from adapters.tools.responses import interpret
from core.tools.calls import HttpCall
from core.tools.failures import OutcomeUnclear, ToolFailed, Unavailable
from core.tools.tool import Arguments

MAX_RESPONSE_BYTES = 1_000_000

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)


class WebCaller:
    """Follows no redirect, which could carry a secret elsewhere, and keeps no cookie, which users would share."""

    def __init__(self) -> None:
        self._client = httpx.AsyncClient(
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=())),
            mounts={"all://127.0.0.1": None},  # a proxy can't reach this machine's own services
        )

    async def call(
        self, http: HttpCall, arguments: Arguments, key: str | None, variables: Mapping[str, str], seconds: float
    ) -> JsonValue:
        request = build_request(http, arguments, key, variables)
        # These end before the whole limit does, so that a request that never left is known not to have.
        request.extensions["timeout"] = httpx.Timeout(None, pool=seconds * 0.3, connect=seconds * 0.6).as_dict()
        try:
            async with asyncio.timeout(seconds):
                return interpret(http, *await self._exchange(request))
        except TimeoutError:
            raise OutcomeUnclear(f"no answer came within {seconds:g} s") from None
        except httpx.UnsupportedProtocol:
            raise ToolFailed("its URL doesn't start with http:// or https://") from None
        except _NEVER_SENT as error:  # only ever the type: an error's text may quote a secret
            raise Unavailable(f"the back end can't be reached ({type(error).__name__})") from None
        except httpx.HTTPError as error:
            raise OutcomeUnclear(f"the connection failed ({type(error).__name__})") from None

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _exchange(self, request: httpx.Request) -> tuple[int, bytes]:
        content = bytearray()
        async with aclosing(await self._client.send(request, stream=True)) as response:
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_RESPONSE_BYTES:
                    raise OutcomeUnclear(f"its response is over {MAX_RESPONSE_BYTES:,} bytes")
        return response.status_code, bytes(content)
