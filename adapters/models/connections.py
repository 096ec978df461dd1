"""The HTTP connections to model providers."""

from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

import httpx
from socksio import SOCKSError

from adapters.models.errors import TransientModelError
from core.llm.model import ModelFailed

MAX_RESPONSE_BYTES = 1_000_000
_POOLS = 32


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Connections:
    """Opens as many connections as there are calls. It uses many pools because httpx rescans a pool on every event."""

    def __init__(self) -> None:
        tls = httpx.create_ssl_context()
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=16, keepalive_expiry=60)
        timeout = httpx.Timeout(None, connect=5)  # The caller enforces the overall deadline.
        self._clients = [httpx.AsyncClient(verify=tls, limits=limits, timeout=timeout) for _ in range(_POOLS)]
        self._rotation = cycle(self._clients)

    async def post(self, url: str, headers: Mapping[str, str], body: Mapping[str, object]) -> Response:
        content = bytearray()
        try:
            async with next(self._rotation).stream("POST", url, headers=headers, json=body) as response:
                async for chunk in response.aiter_bytes():
                    content += chunk
                    if len(content) > MAX_RESPONSE_BYTES:
                        raise ModelFailed(f"the response is over {MAX_RESPONSE_BYTES:,} bytes")
        except (httpx.HTTPError, SOCKSError) as error:
            # The original error is left out because its text may quote a header with the key.
            raise TransientModelError(f"the connection failed: {type(error).__name__}") from None
        return Response(response.status_code, response.headers, bytes(content))

    async def aclose(self) -> None:
        for client in self._clients:
            await client.aclose()
