"""The Bolt app, whose listeners only store messages. Slack gets its acknowledgement only if they succeed."""

import logging
import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

from adapters.channel import Inbox, Overloaded
from adapters.slack.events import MessageEvent, Press
from adapters.slack.names import Names
from adapters.slack.receiving import CHANNEL, from_event, from_press
from core.clock import Clock
from core.messages import Inbound

log = logging.getLogger(__name__)

Payload = TypeVar("Payload", bound=BaseModel)
_ANYTHING = re.compile("")


def storing_app(
    client: AsyncWebClient, identity: Callable[[], Awaitable[AuthorizeResult]], inbox: Inbox, clock: Clock
) -> AsyncApp:
    names = Names(client)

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
    log.error("A Slack event was not stored; Slack will send it again: %s", error, exc_info=trouble)


def _parsed(shape: type[Payload], raw: dict[str, Any]) -> Payload | None:
    try:
        return shape.model_validate(raw)
    except ValidationError:
        log.warning("Skipped a Slack %s that can't be read", raw.get("type"))
        return None
