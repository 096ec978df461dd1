"""Read-only checks of the Slack app and its channels for `doctor`. They post nothing and consume no events."""

import logging
from typing import Any

from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from adapters.slack.api import call_api
from adapters.slack.settings import SlackSettings

_SECONDS = 8


class SlackProbe:
    def __init__(self, settings: SlackSettings) -> None:
        self._settings = settings
        quiet = logging.Logger(__name__, logging.ERROR)
        token, base = settings.bot_token.get_secret_value(), f"{settings.api_url.rstrip('/')}/"
        self._client = AsyncWebClient(token, base_url=base, timeout=_SECONDS, retry_handlers=[], logger=quiet)

    async def bot(self) -> tuple[dict[str, Any], set[str] | None]:
        """Returns the bot's identity, and its scopes if Slack reported them."""
        headers: dict[str, str] = {}

        async def ask() -> AsyncSlackResponse:
            response = await self._client.auth_test()
            headers.update({name.lower(): value for name, value in response.headers.items()})
            return response

        bot, scopes = await call_api(ask()), headers.get("x-oauth-scopes")
        return bot, None if scopes is None else {scope.strip() for scope in scopes.split(",")}

    async def try_app_token(self) -> None:
        await call_api(self._client.apps_connections_open(app_token=self._settings.app_token.get_secret_value()))

    async def check_membership(self, channel: str) -> None:
        """Raises unless the bot can read the channel. This tests membership without needing an extra scope."""
        await call_api(self._client.conversations_history(channel=channel, limit=1))

    async def is_archived(self, channel: str) -> bool:
        """Returns whether the channel is archived. The call needs the scope `channels:read` or `groups:read`."""
        answer = await call_api(self._client.conversations_info(channel=channel))
        return bool(answer.get("channel", {}).get("is_archived"))
