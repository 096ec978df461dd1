"""Receives from Telegram by polling or webhook, and sends through its Bot API."""

import asyncio
import hmac
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from aiogram.methods import (
    AnswerCallbackQuery,
    CreateForumTopic,
    DeleteWebhook,
    ReopenForumTopic,
    SendChatAction,
    SendDocument,
    SendPhoto,
    SetWebhook,
    TelegramMethod,
)
from aiogram.types import BufferedInputFile
from aiohttp import web

from adapters.channel import (
    FILE_SECONDS,
    Attempt,
    Inbox,
    OutcomeUnknown,
    Overloaded,
    Part,
    RateLimit,
    RetryLater,
    Undeliverable,
)
from adapters.markup.styled import shortened
from adapters.request_bodies import json_object, read_body
from adapters.telegram import rendering
from adapters.telegram.api import FAILURES, BotApi, RawGetMe, RawGetUpdates, RawSendMessage, TokenRefused
from adapters.telegram.inbound import CHANNEL, to_inbound
from adapters.telegram.settings import TelegramSettings
from adapters.telegram.updates import KINDS, Update, User
from core.base.clock import Clock
from core.base.errors import ConfigError
from core.base.messages import Address, Attachment, Inbound, Outbound

log = logging.getLogger(__name__)

POLL_SECONDS = 25
BRIEF_SECONDS = 5
TOPIC_NAME = 64  # This many characters fit Telegram's limit of 128 even if each counts as two.
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 30.0


class TelegramChannel:
    """The Telegram channel. It has its own polling loop, because aiogram's confirms updates before they are stored."""

    name = CHANNEL

    def __init__(self, settings: TelegramSettings, inbox: Inbox, clock: Clock) -> None:
        self._settings, self._inbox, self._clock = settings, inbox, clock
        self._api = BotApi(settings)
        self._me: User | None = None
        self._registered = False
        self._offset: int | None = None

    def routes(self) -> Sequence[web.RouteDef]:
        return [web.post("/telegram/webhook", self._webhook)] if self._settings.webhook_url else []

    async def connect(self) -> None:
        try:
            await self._register()
        except TokenRefused:
            raise ConfigError("Telegram refused TELEGRAM_BOT_TOKEN", fix="Copy it again from @BotFather.") from None
        except Undeliverable as refusal:
            fix = "TELEGRAM_WEBHOOK_URL, if set, must be a public https:// address on port 443, 80, 88 or 8443."
            raise ConfigError(f"Telegram refused the set-up: {refusal}", fix=fix) from None
        except (RetryLater, OutcomeUnknown) as outage:
            log.warning("Telegram can't be reached yet: %s", outage)

    async def listen(self) -> None:
        await _until_it_works(self._register)
        while not self._settings.webhook_url:
            await _until_it_works(self._poll)

    async def close(self) -> None:
        await self._api.close()

    def render(self, message: Outbound) -> Sequence[Part]:
        return rendering.render(message)

    def rate_limits(self, address: Address) -> Sequence[RateLimit]:
        in_group = [] if address.private else [RateLimit(f"group/{address.chat}", 20, 60)]
        return [RateLimit(f"chat/{address.chat}", 3, 3), *in_group, RateLimit("all", 30, 1)]

    async def send(self, address: Address, part: Part, attempt: Attempt) -> str:
        try:
            return await self._post(address, part)
        except Undeliverable as refusal:
            why = str(refusal).lower()
            if "entit" in why or "url" in why:  # If Telegram rejects a link, the answer is sent without formatting.
                return await self._post(address, part | {"entities": None})
            raise

    async def open_thread(self, address: Address, title: str, attempt: Attempt) -> str:
        try:
            topic = await self._api.call(CreateForumTopic(chat_id=address.chat, name=shortened(title, TOPIC_NAME)))
        except Undeliverable as refusal:
            raise Undeliverable(f"{refusal}; turn on Topics, and make the bot an admin who can manage them") from None
        return str(topic.message_thread_id)

    async def download(self, file: Attachment) -> bytes:
        return await self._api.download(file.reference)

    async def upload(self, address: Address, file: Attachment, content: bytes) -> str:
        """Uploads a file. A picture that Telegram rejects as a photo is sent as a document."""
        data, to = BufferedInputFile(content, file.file_name), _destination(address)
        if file.kind == "picture":
            with suppress(Undeliverable):
                return str((await self._in_open_topic(address, SendPhoto(**to, photo=data), FILE_SECONDS)).message_id)
        return str((await self._in_open_topic(address, SendDocument(**to, document=data), FILE_SECONDS)).message_id)

    async def show_typing(self, address: Address, status: str) -> None:
        with suppress(*FAILURES):
            await self._api.call(SendChatAction(**_destination(address), action="typing"), BRIEF_SECONDS)

    async def _post(self, address: Address, part: Part) -> str:
        plainly: Part = {"parse_mode": None, "link_preview_options": {"is_disabled": True}}
        sent = await self._in_open_topic(address, RawSendMessage(**_destination(address), **plainly, **part))
        return str(sent.get("message_id", ""))

    async def _in_open_topic(self, address: Address, method: TelegramMethod[Any], seconds: int = 15) -> Any:
        try:
            return await self._api.call(method, seconds)
        except Undeliverable as refusal:
            if not (address.thread and "topic_closed" in str(refusal).lower()):
                raise
        await self._api.call(ReopenForumTopic(chat_id=address.chat, message_thread_id=int(address.thread)))
        return await self._api.call(method, seconds)

    async def _identity(self) -> User:
        if self._me is None:
            self._me = User.model_validate(await self._api.call(RawGetMe(), BRIEF_SECONDS))
        return self._me

    async def _register(self) -> None:
        """Sets the webhook, or deletes it for polling. Pending updates are kept."""
        if self._registered:
            return
        await self._identity()
        url, secret = self._settings.webhook_url, self._settings.webhook_secret.get_secret_value()
        method = SetWebhook(url=url, secret_token=secret, allowed_updates=list(KINDS)) if url else DeleteWebhook()
        await self._api.call(method, BRIEF_SECONDS)
        self._registered = True

    async def _poll(self) -> None:
        method = RawGetUpdates(offset=self._offset, timeout=POLL_SECONDS, allowed_updates=list(KINDS))
        updates = await self._api.call(method, POLL_SECONDS + BRIEF_SECONDS)
        await self._store(updates)
        # An offset is used only once. After an idle week, IDs may restart below it and those updates would be lost.
        self._offset = updates[-1]["update_id"] + 1 if updates else None

    async def _webhook(self, request: web.Request) -> web.Response:
        offered = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._settings.webhook_secret.get_secret_value().encode()):
            raise web.HTTPUnauthorized
        update = json_object(await read_body(request))
        try:
            await self._store([update])
        except Exception as error:
            is_fault = not isinstance(error, Overloaded)
            log.error("A Telegram update was not stored; Telegram will send it again: %s", error, exc_info=is_fault)
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _store(self, updates: Sequence[dict[str, Any]]) -> None:
        me = await self._identity()
        if messages := [message for update in updates if (message := self._read(update, me))]:
            await self._inbox.accept(messages)
        await asyncio.gather(*(self._stop_spinner(u["callback_query"]) for u in updates if "callback_query" in u))

    def _read(self, raw: dict[str, Any], me: User) -> Inbound | None:
        try:
            update = Update.model_validate(raw)
            if change := update.my_chat_member:
                log.info("In Telegram chat %s the bot is now: %s", change.chat.id, change.new_chat_member.status)
            return to_inbound(update, me, self._clock(), self._inbox.is_staff_chat)
        except Exception as error:  # One unreadable update must not block the updates after it.
            log.warning("Skipped Telegram update %s, which can't be read (%s)", raw.get("update_id"), type(error))
            return None

    async def _stop_spinner(self, press: Any) -> None:
        with suppress(*FAILURES, KeyError, TypeError, ValueError):  # The press may have expired or be malformed.
            await self._api.call(AnswerCallbackQuery(callback_query_id=press["id"]), BRIEF_SECONDS)


def _destination(address: Address) -> dict[str, Any]:
    return {"chat_id": address.chat, "message_thread_id": int(address.thread) if address.thread else None}


async def _until_it_works(step: Callable[[], Awaitable[None]]) -> None:
    pause = FIRST_PAUSE
    while True:
        try:
            return await step()
        except Exception as error:
            wait = error.seconds if isinstance(error, RetryLater) and error.seconds else pause
            unexpected = not isinstance(error, FAILURES)
            log.warning("Can't receive from Telegram, trying again in %g s: %s", wait, error, exc_info=unexpected)
        await asyncio.sleep(wait)
        pause = min(pause * 2, LONGEST_PAUSE)
