"""Reads the chat platforms' settings without loading their SDKs."""

from collections.abc import Mapping
from pathlib import Path

from adapters.slack.settings import SlackSettings
from adapters.telegram.settings import TelegramSettings
from bots.wiring.environment import environment


def platform_settings(folder: Path) -> tuple[TelegramSettings, SlackSettings]:
    variables = environment(folder)
    telegram = TelegramSettings.model_validate(variables_under("TELEGRAM_", variables))
    return telegram, SlackSettings.model_validate(variables_under("SLACK_", variables))


def staff_chats(folder: Path) -> dict[str, str]:
    telegram, slack = platform_settings(folder)
    chats = (("slack", slack.enabled, slack.staff_channel), ("telegram", telegram.enabled, telegram.staff_chat))
    return {name: chat for name, enabled, chat in chats if enabled}


def variables_under(prefix: str, variables: Mapping[str, str]) -> dict[str, str]:
    return {name.removeprefix(prefix).lower(): value for name, value in variables.items() if name.startswith(prefix)}
