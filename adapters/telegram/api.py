"""Calls the Bot API and translates its failures into the exceptions of `adapters.channel`, without the token."""

import asyncio
from functools import partial
from http import HTTPStatus
from io import BytesIO
from typing import Any, ClassVar

from aiogram import Bot, exceptions
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.methods import GetFile, GetMe, GetUpdates, SendMessage, TelegramMethod
from aiohttp import ClientConnectorError, ClientError, ClientResponseError

from adapters.channel import FILE_SECONDS, ChatMoved, OutcomeUnknown, RetryLater, ThreadGone, Undeliverable
from adapters.proxy_connector import connector_for
from adapters.telegram import local_files
from adapters.telegram.settings import TelegramSettings

FAILURES = (ChatMoved, OutcomeUnknown, RetryLater, Undeliverable)


class TokenRefused(RetryLater):
    """Telegram rejected the token. Replies wait in the outbox until it is corrected."""


# These methods leave their results unparsed, because one field that aiogram doesn't expect would fail the call.
class RawGetMe(GetMe):
    __returning__: ClassVar[Any] = dict[str, Any]


class RawGetUpdates(GetUpdates):
    __returning__: ClassVar[Any] = list[dict[str, Any]]


class RawSendMessage(SendMessage):
    __returning__: ClassVar[Any] = dict[str, Any]


class _Session(AiohttpSession):
    """Uses our connector, because with aiogram's `proxy=` a proxy that is down raises errors that it doesn't catch."""

    def __init__(self, api_url: str) -> None:
        super().__init__(api=TelegramAPIServer.from_base(api_url))
        self._connector_type = partial(connector_for, api_url)  # type: ignore[assignment]


class BotApi:
    def __init__(self, settings: TelegramSettings) -> None:
        self._settings = settings
        self._bot = Bot(settings.bot_token.get_secret_value(), _Session(settings.api_url))

    async def call(self, method: TelegramMethod[Any], seconds: int = 15) -> Any:
        try:
            return await self._bot(method, request_timeout=seconds)
        except exceptions.AiogramError as error:
            failure = self._translated(error)
        raise failure  # Raising outside `except` drops the original error, whose URL contains the token.

    async def download(self, file_id: str) -> bytes:
        # A self-hosted server fetches the whole file before it answers.
        path = (await self.call(GetFile(file_id=file_id), FILE_SECONDS)).file_path or ""
        is_on_disk = self._settings.is_self_hosted and (self._settings.files_dir or path.startswith("/"))
        return await (self._read_from_disk(path) if is_on_disk else self._fetch(path))

    async def _read_from_disk(self, path: str) -> bytes:
        try:
            return await asyncio.to_thread(local_files.read_local_file, path, self._bot.token, self._settings.files_dir)
        except OSError as error:
            failure = Undeliverable(f"the file can't be read ({error.strerror}); {local_files.FIX}")
        raise failure  # As in `call`, this drops the original error and the token in it.

    async def _fetch(self, path: str) -> bytes:
        content = BytesIO()
        try:
            await self._bot.download_file(path, content, timeout=FILE_SECONDS)
        except (ClientError, TimeoutError) as error:
            is_gone = isinstance(error, ClientResponseError) and error.status < HTTPStatus.TOO_MANY_REQUESTS
            fix = f"; {local_files.FIX}" if is_gone and self._settings.is_self_hosted else ""
            failure = (Undeliverable if is_gone else RetryLater)(f"the download failed: {type(error).__name__}{fix}")
        else:
            return content.getvalue()
        raise failure  # As in `call`, this drops the original error and the token in it.

    async def close(self) -> None:
        await self._bot.session.close()

    def _translated(self, error: exceptions.AiogramError) -> Exception:
        if not isinstance(error, exceptions.TelegramAPIError):
            return OutcomeUnknown("the answer was not the Bot API's")
        why = error.message.replace(self._bot.token.partition(":")[2], "***")
        match error:
            case exceptions.TelegramRetryAfter():
                return RetryLater("too many requests", error.retry_after)
            case exceptions.TelegramMigrateToChat():
                return ChatMoved(str(error.migrate_to_chat_id))
            case exceptions.TelegramUnauthorizedError() | exceptions.TelegramNotFound():
                return TokenRefused(f"the token was refused: {why}")
            case exceptions.TelegramBadRequest() if "thread not found" in why or "TOPIC_DELETED" in why:
                return ThreadGone(why)
            case (
                exceptions.TelegramBadRequest()
                | exceptions.TelegramForbiddenError()
                | exceptions.TelegramEntityTooLarge()
            ):
                return Undeliverable(why)
            case exceptions.TelegramNetworkError() if not isinstance(error.__cause__, ClientConnectorError):
                return OutcomeUnknown(why)
            case exceptions.TelegramConflictError():
                return RetryLater(f"another program is receiving this bot's messages; stop it ({why})")
            case _:
                return RetryLater(why)
