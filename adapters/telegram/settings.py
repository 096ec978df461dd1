"""The `TELEGRAM_*` environment variables."""

import re
from pathlib import Path
from typing import Self

from pydantic import SecretStr, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from adapters.web_address import is_web_address
from core.base.errors import ConfigError
from core.desk.staff import CHAT_ID_HINTS, is_chat_id

_TELEGRAMS_OWN_API = "https://api.telegram.org"


class TelegramSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TELEGRAM_", env_ignore_empty=True, extra="ignore", frozen=True, str_strip_whitespace=True
    )

    bot_token: SecretStr = SecretStr("")
    webhook_url: str = ""
    webhook_secret: SecretStr = SecretStr("")
    api_url: str = _TELEGRAMS_OWN_API
    files_dir: Path | None = None
    """Where a self-hosted Bot API server keeps its files."""
    staff_chat: str = ""

    @property
    def enabled(self) -> bool:
        return bool(self.bot_token)

    @property
    def is_self_hosted(self) -> bool:
        return self.api_url.rstrip("/") != _TELEGRAMS_OWN_API

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.enabled:
            if self.webhook_url:
                raise ConfigError("TELEGRAM_WEBHOOK_URL is set without TELEGRAM_BOT_TOKEN", fix="Set both, or neither.")
            return self
        if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", self.bot_token.get_secret_value()):
            raise ConfigError(
                "TELEGRAM_BOT_TOKEN is not a bot token", fix="Copy all of it from @BotFather, as 123456:ABC-def."
            )
        if self.staff_chat and not is_chat_id("telegram", self.staff_chat):
            raise ConfigError("TELEGRAM_STAFF_CHAT is not a group's ID", fix=CHAT_ID_HINTS["telegram"])
        if not is_web_address(self.api_url):
            raise ConfigError("TELEGRAM_API_URL is not a web address", fix="Write it as http://127.0.0.1:8081.")
        if bool(self.webhook_url) != bool(self.webhook_secret):
            raise ConfigError(
                "Only one of TELEGRAM_WEBHOOK_URL and TELEGRAM_WEBHOOK_SECRET is set",
                fix="Set both for a webhook, or neither for polling.",
            )
        if self.webhook_url and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", self.webhook_secret.get_secret_value()):
            raise ConfigError(
                "Telegram would refuse TELEGRAM_WEBHOOK_SECRET", fix="Use 1 to 256 of A-Z, a-z, 0-9, _ and -."
            )
        return self
