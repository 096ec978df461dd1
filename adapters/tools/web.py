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
    """Calls HTTP tools. It follows no redirects, which could leak a secret, and keeps no cookies between users."""

    def __init__(self) -> None:
        self._client = httpx.AsyncClient(
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=())),
            mounts={"all://127.0.0.1": None},  # A proxy can't reach services on this machine.
        )

    async def call(
        self, http: HttpCall, arguments: Arguments, key: str | None, variables: Mapping[str, str], seconds: float
    ) -> JsonValue:
        request = build_request(http, arguments, key, variables)
        # These timeouts expire before the overall limit, so a request that was never sent is reported as such.
        request.extensions["timeout"] = httpx.Timeout(None, pool=seconds * 0.3, connect=seconds * 0.6).as_dict()
        try:
            async with asyncio.timeout(seconds):
                return interpret(http, *await self._exchange(request))
        except TimeoutError:
            raise OutcomeUnclear(f"no answer came within {seconds:g} s") from None
        except httpx.UnsupportedProtocol:
            raise ToolFailed("its URL doesn't start with http:// or https://") from None
        except _NEVER_SENT as error:  # Only the error's type is reported, because its text may quote a secret.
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
