"""Calls the Bot API and translates its failures into the exceptions of `adapters.channel`, without the token."""

from http import HTTPStatus
from io import BytesIO
from typing import Any, ClassVar

from aiogram import Bot, exceptions
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.methods import GetFile, GetMe, GetUpdates, SendMessage, TelegramMethod
from aiohttp import ClientConnectorError, ClientError, ClientResponseError

from adapters.channel import FILE_SECONDS, ChatMoved, OutcomeUnknown, RetryLater, ThreadGone, Undeliverable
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


class BotApi:
    def __init__(self, settings: TelegramSettings) -> None:
        session = AiohttpSession(api=TelegramAPIServer.from_base(settings.api_url))
        self._bot = Bot(settings.bot_token.get_secret_value(), session)

    async def call(self, method: TelegramMethod[Any], seconds: int = 15) -> Any:
        try:
            return await self._bot(method, request_timeout=seconds)
        except exceptions.AiogramError as error:
            failure = self._translated(error)
        raise failure  # Raising outside `except` drops the original error, whose URL contains the token.

    async def download(self, file_id: str) -> bytes:
        found, content = await self.call(GetFile(file_id=file_id)), BytesIO()
        try:
            await self._bot.download_file(found.file_path or "", content, timeout=FILE_SECONDS)
        except (ClientError, TimeoutError) as error:
            is_gone = isinstance(error, ClientResponseError) and error.status < HTTPStatus.TOO_MANY_REQUESTS
            failure = (Undeliverable if is_gone else RetryLater)(f"the download failed: {type(error).__name__}")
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
