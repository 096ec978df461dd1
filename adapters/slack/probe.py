"""Read-only checks of the Slack app and its channels for `doctor`. They post nothing and consume no events."""

from typing import Any

from slack_sdk.web.async_slack_response import AsyncSlackResponse

from adapters.slack.api import call_api
from adapters.slack.client import open_session, web_client
from adapters.slack.settings import SlackSettings

_SECONDS = 8


class SlackProbe:
    def __init__(self, settings: SlackSettings) -> None:
        self._settings = settings
        self._client = web_client(settings)
        self._session = self._client.session = open_session(self._client, _SECONDS)

    async def aclose(self) -> None:
        await self._session.close()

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
