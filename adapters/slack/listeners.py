"""The Bolt app, whose listeners only store messages. Slack gets its acknowledgement only if they succeed."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from cachetools import TTLCache
from pydantic import BaseModel, ValidationError
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

from adapters.channel import Inbox, Overloaded
from adapters.slack.api import FAILURES, call_api
from adapters.slack.events import MessageEvent, Press
from adapters.slack.inbound import CHANNEL, from_event, from_press
from core.base.clock import Clock
from core.base.messages import Inbound

_NAME_LOOKUP_SECONDS = 0.5  # The limit is short because the event's acknowledgement waits for the look-up.

log = logging.getLogger(__name__)
_ANYTHING = re.compile("")


class SlackUserNames:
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
            async with asyncio.timeout(_NAME_LOOKUP_SECONDS):
                found = (await call_api(self._client.users_info(user=user))).get("user", {})
            return str(found.get("profile", {}).get("display_name") or found.get("real_name") or found.get("name", ""))
        return ""


Payload = TypeVar("Payload", bound=BaseModel)


def build_bolt_app(
    client: AsyncWebClient, identity: Callable[[], Awaitable[AuthorizeResult]], inbox: Inbox, clock: Clock
) -> AsyncApp:
    names = SlackUserNames(client)

    async def store(message: Inbound) -> None:
        if inbox.is_staff_chat(CHANNEL, message.address.chat):
            name = await names.of(message.user.removeprefix(f"{CHANNEL}:"))
            message = message.model_copy(update={"user_name": name or message.user_name})
        await inbox.accept([message])

    async def authorize() -> AuthorizeResult:
        return await identity()

    async def on_event(event: dict[str, Any]) -> None:
        if event.get("type") in ("message", "app_mention") and (parsed := _parsed(MessageEvent, event)):
            bot_user = (await identity()).bot_user_id or ""
            if message := await from_event(parsed, bot_user, inbox, clock()):
                await store(message)

    async def on_press(body: dict[str, Any], ack: AsyncAck) -> None:
        if press := _parsed(Press, body):
            await store(from_press(press, clock()))
        await ack()

    app = AsyncApp(
        name="frontdesk",
        client=client,
        logger=client.logger,
        # Bolt's default would acknowledge, and so lose, events that arrive while `auth.test` is failing.
        authorize=authorize,
        process_before_response=True,
        request_verification_enabled=False,  # The HTTP route verifies the signature before parsing.
        attaching_conversation_kwargs_enabled=False,
    )
    app.event(_ANYTHING)(on_event)  # Bolt never acknowledges an event that has no listener.
    app.action(_ANYTHING)(on_press)
    app.error(_log_refusal)
    return app


async def _log_refusal(error: Exception) -> None:
    trouble = None if isinstance(error, Overloaded) else error
    log.error("A Slack event was not stored; Slack tries three more times at most: %s", error, exc_info=trouble)


def _parsed(shape: type[Payload], raw: dict[str, Any]) -> Payload | None:
    try:
        return shape.model_validate(raw)
    except ValidationError:
        log.warning("Skipped a Slack %s that can't be read", raw.get("type"))
        return None
