"""The channels that a desk turns on. Each SDK is imported only if it is used: they are slow to load."""

from adapters.channel import Channel
from adapters.slack.settings import SlackSettings
from adapters.telegram.settings import TelegramSettings
from bots.wiring.engine import Engine


def build_channels(engine: Engine) -> list[Channel]:
    inbox, clock, desk = engine.dispatcher, engine.services.clock, engine.desk()
    secrets = desk.folder / ".env"
    channels: list[Channel] = []
    if (telegram := TelegramSettings(_env_file=secrets)).enabled:
        from adapters.telegram.channel import TelegramChannel

        channels.append(TelegramChannel(telegram, inbox, clock))
    if (slack := SlackSettings(_env_file=secrets)).enabled:
        from adapters.slack.channel import SlackChannel

        channels.append(SlackChannel(slack, inbox, clock))
    if desk.settings.web_chat:
        from adapters.store.transcripts import Transcripts
        from adapters.webchat.channel import WebChannel

        channels.append(WebChannel(engine.desk, inbox, Transcripts(engine.store.database), clock))
    return channels
