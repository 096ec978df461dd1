"""Connects aiohttp, which Slack's and Telegram's libraries use, through an HTTP or SOCKS5 proxy."""

import ssl
from typing import Any
from urllib.parse import urlsplit

from aiohttp import ClientProxyConnectionError, ClientRequest, ClientTimeout, TCPConnector
from aiohttp.connector import Connection
from aiohttp.tracing import Trace
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError

from adapters.network import proxy_for


def connector_for(url: str, **options: Any) -> TCPConnector:
    """Returns a connector for the service at `url`, which goes through a proxy if one is set for it."""
    if not (proxy := proxy_for(url)):
        return TCPConnector(**options)
    if (parts := urlsplit(proxy)).scheme == "https":
        proxy, options["proxy_ssl"] = parts._replace(scheme="http").geturl(), ssl.create_default_context()
    return _Tunnel.from_url(proxy, rdns=True, **options)


class _Tunnel(ProxyConnector):
    """Reports a proxy's failure as aiohttp's own, so that callers know that nothing was sent and try again."""

    async def connect(self, req: ClientRequest, traces: list[Trace], timeout: ClientTimeout) -> Connection:  # noqa: ASYNC109
        try:
            return await super().connect(req, traces, timeout)
        except (ProxyConnectionError, ProxyError, ProxyTimeoutError, EOFError, OSError) as error:
            raise ClientProxyConnectionError(req.connection_key, OSError(0, f"through the proxy: {error}")) from None
