"""The channels that a desk turns on. Each SDK is imported only if it is used: they are slow to load."""

from collections.abc import Mapping

from adapters.channel import Channel
from adapters.slack.settings import SlackSettings
from adapters.telegram.settings import TelegramSettings
from bots.wiring.engine import Engine
from bots.wiring.environment import environment


def build_channels(engine: Engine) -> list[Channel]:
    inbox, clock, desk = engine.dispatcher, engine.services.clock, engine.desk()
    variables = environment(desk.folder)
    channels: list[Channel] = []
    if (telegram := TelegramSettings.model_validate(_under("TELEGRAM_", variables))).enabled:
        from adapters.telegram.channel import TelegramChannel

        channels.append(TelegramChannel(telegram, inbox, clock))
    if (slack := SlackSettings.model_validate(_under("SLACK_", variables))).enabled:
        from adapters.slack.channel import SlackChannel

        channels.append(SlackChannel(slack, inbox, clock))
    if desk.settings.web_chat:
        from adapters.store.transcripts import Transcripts
        from adapters.webchat.channel import WebChannel

        channels.append(WebChannel(engine.desk, inbox, Transcripts(engine.store.database), clock))
    return channels


def _under(prefix: str, variables: Mapping[str, str]) -> dict[str, str]:
    return {name.removeprefix(prefix).lower(): value for name, value in variables.items() if name.startswith(prefix)}
