"""The `SLACK_*` environment variables."""

import re
from typing import Self

from pydantic import SecretStr, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from adapters.web_address import is_web_address
from core.base.errors import ConfigError
from core.desk.staff import CHAT_ID_HINTS, is_chat_id


class SlackSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SLACK_", env_ignore_empty=True, extra="ignore", frozen=True, str_strip_whitespace=True
    )

    bot_token: SecretStr = SecretStr("")
    app_token: SecretStr = SecretStr("")
    signing_secret: SecretStr = SecretStr("")
    api_url: str = "https://slack.com/api/"
    staff_channel: str = ""

    @property
    def enabled(self) -> bool:
        return bool(self.bot_token)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        bot_token_fix = "Copy the Bot User OAuth Token (xoxb-...) from the app's OAuth & Permissions page."
        if not self.enabled:
            if self.app_token or self.signing_secret:
                raise ConfigError("Slack is set up without SLACK_BOT_TOKEN", fix=bot_token_fix)
            return self
        if self.bot_token.get_secret_value().startswith("xapp-"):
            raise ConfigError("SLACK_BOT_TOKEN holds an app-level token", fix=bot_token_fix)
        for name, token in (("SLACK_BOT_TOKEN", self.bot_token), ("SLACK_APP_TOKEN", self.app_token)):
            if not re.fullmatch("[!-~]*", token.get_secret_value()):
                raise ConfigError(f"{name} holds characters that no token has", fix="Paste the token again.")
        if not (self.app_token or self.signing_secret):
            raise ConfigError(
                "SLACK_BOT_TOKEN alone can't receive messages",
                fix="Set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP.",
            )
        if self.staff_channel and not is_chat_id("slack", self.staff_channel):
            raise ConfigError("SLACK_STAFF_CHANNEL is not a channel's ID", fix=CHAT_ID_HINTS["slack"])
        if not is_web_address(self.api_url):
            raise ConfigError("SLACK_API_URL is not a web address", fix="Write it as http://127.0.0.1:8082/api/.")
        return self
