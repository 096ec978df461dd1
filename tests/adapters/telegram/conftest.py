import pytest

from adapters.telegram.channel import TelegramChannel
from adapters.telegram.settings import TelegramSettings
from core.base.clock import system_clock
from tests.support.platform import ListInbox
from tests.support.telegram import TOKEN, FakeTelegram


@pytest.fixture
async def telegram():
    async with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def inbox():
    return ListInbox()


@pytest.fixture
async def channel_with(telegram, inbox):
    made = []

    def make(**settings):
        settings = {"bot_token": TOKEN, "api_url": telegram.url} | settings
        made.append(TelegramChannel(TelegramSettings(**settings), inbox, system_clock))
        return made[-1]

    yield make
    for channel in made:
        await channel.close()
