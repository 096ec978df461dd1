"""Builds the channels that a desk turns on. The SDKs are slow to load, so each is imported only if it is used."""

from importlib import import_module
from pathlib import Path

from adapters.channel import Channel
from adapters.environment import environment
from bots.wiring.engine import Engine
from bots.wiring.services import platform_settings


def import_sdks(folder: Path) -> None:
    telegram, slack = platform_settings(folder)
    if telegram.enabled:
        import_module("adapters.telegram.channel")
    if slack.enabled:
        import_module("adapters.slack.channel")


def build_channels(engine: Engine) -> list[Channel]:
    inbox, clock, desk = engine.dispatcher, engine.services.clock, engine.desk()
    telegram, slack = platform_settings(desk.folder)
    channels: list[Channel] = []
    if telegram.enabled:
        from adapters.telegram.channel import TelegramChannel

        channels.append(TelegramChannel(telegram, inbox, clock))
    if slack.enabled:
        from adapters.slack.channel import SlackChannel

        channels.append(SlackChannel(slack, inbox, clock))
    if desk.settings.web_chat:
        from adapters.store.queries.transcripts import Transcripts
        from adapters.webchat.channel import WebChannel

        channels.append(
            WebChannel(
                engine.desk, inbox, Transcripts(engine.store.database), engine.store.files, clock, engine.services.media
            )
        )
    if webhooks := desk.settings.webhooks:
        from adapters.webhooks import WebhookChannel

        channels.append(WebhookChannel(webhooks, environment(desk.folder), clock))
    return channels
