import pytest

from adapters.slack.channel import SlackChannel
from adapters.slack.settings import SlackSettings
from core.base.clock import system_clock
from tests.support.platform import ListInbox
from tests.support.slack import BOT_TOKEN, SIGNING_SECRET, FakeSlack


@pytest.fixture
async def slack():
    async with FakeSlack() as fake:
        yield fake


@pytest.fixture
def inbox():
    return ListInbox()


@pytest.fixture
def channel_with(slack, inbox):
    def make(**settings):
        settings = {"bot_token": BOT_TOKEN, "signing_secret": SIGNING_SECRET, "api_url": slack.api_url} | settings
        return SlackChannel(SlackSettings(**settings), inbox, system_clock)

    return make
