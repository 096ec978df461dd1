"""Read-only checks of the Telegram bot and its chats for `doctor`. They send nothing and consume no updates."""

from typing import Any, ClassVar

from aiogram.methods import GetChat, GetChatMember, GetWebhookInfo, TelegramMethod

from adapters.telegram.api import BotApi, RawGetMe
from adapters.telegram.settings import TelegramSettings

_SECONDS = 8


class _RawGetChat(GetChat):
    __returning__: ClassVar[Any] = dict[str, Any]


class _RawGetChatMember(GetChatMember):
    __returning__: ClassVar[Any] = dict[str, Any]


class _RawGetWebhookInfo(GetWebhookInfo):
    __returning__: ClassVar[Any] = dict[str, Any]


class TelegramProbe:
    def __init__(self, settings: TelegramSettings) -> None:
        self._api = BotApi(settings)

    async def bot(self) -> dict[str, Any]:
        return await self._ask(RawGetMe())

    async def webhook(self) -> dict[str, Any]:
        return await self._ask(_RawGetWebhookInfo())

    async def chat(self, chat: str) -> dict[str, Any]:
        return await self._ask(_RawGetChat(chat_id=chat))

    async def membership(self, chat: str, user: int) -> dict[str, Any]:
        return await self._ask(_RawGetChatMember(chat_id=chat, user_id=user))

    async def aclose(self) -> None:
        await self._api.close()

    async def _ask(self, method: TelegramMethod[Any]) -> dict[str, Any]:
        return dict(await self._api.call(method, _SECONDS))
