"""Builds Slack's Web API client, and the HTTP sessions for it, for its socket and for files."""

import logging

from aiohttp import ClientSession, ClientTimeout
from slack_sdk.web.async_client import AsyncWebClient

from adapters.proxy_connector import connector_for
from adapters.slack.settings import SlackSettings


def web_client(settings: SlackSettings) -> AsyncWebClient:
    """Returns a client whose `session` is still to be set, from `open_session`."""
    log = logging.getLogger("adapters.slack.sdk")
    log.setLevel(logging.ERROR)  # At lower levels the SDK logs customers' messages and socket tickets.
    client = AsyncWebClient(
        settings.bot_token.get_secret_value(),
        base_url=settings.api_url.rstrip("/") + "/",
        retry_handlers=[],  # The SDK's own retries would post twice when a connection drops.
        logger=log,
    )
    client.proxy = None  # The SDK reads HTTPS_PROXY, but knows neither SOCKS nor NO_PROXY. The session handles both.
    return client


def open_session(client: AsyncWebClient, seconds: float) -> ClientSession:
    """Opens a session to any of Slack's hosts. It goes through the same proxy as the Web API."""
    return ClientSession(connector=connector_for(client.base_url), timeout=ClientTimeout(total=seconds))
