"""What staff are called. Slack's message events carry only an ID."""

import asyncio
from contextlib import suppress

from cachetools import TTLCache
from slack_sdk.web.async_client import AsyncWebClient

from adapters.slack.api import FAILURES, answer_to

_SECONDS = 0.5  # The limit is short because the event's acknowledgement waits for the look-up.


class Names:
    def __init__(self, client: AsyncWebClient) -> None:
        self._client = client
        self._known: TTLCache[str, asyncio.Task[str]] = TTLCache(1000, ttl=3600)

    async def of(self, user: str) -> str:
        """Returns the user's display name, or "" if the look-up fails. Slack's message events carry only an ID.

        Messages that arrive together share one look-up, which keeps them in order.
        """
        if not (lookup := self._known.get(user)):
            lookup = self._known[user] = asyncio.create_task(self._look_up(user))
        return await asyncio.shield(lookup)

    async def _look_up(self, user: str) -> str:
        with suppress(*FAILURES, TimeoutError):
            async with asyncio.timeout(_SECONDS):
                found = (await answer_to(self._client.users_info(user=user))).get("user", {})
            return str(found.get("profile", {}).get("display_name") or found.get("real_name") or found.get("name", ""))
        return ""
