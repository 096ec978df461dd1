"""Services are named `*.test`, so only the loopback proxy can reach them."""

import os
from contextlib import aclosing

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from adapters.channel import Attempt, RetryLater
from adapters.network import configure_network, proxy_for
from adapters.slack.channel import SlackChannel
from adapters.slack.probe import SlackProbe
from adapters.slack.settings import SlackSettings
from adapters.telegram.channel import TelegramChannel
from adapters.telegram.settings import TelegramSettings
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.base.messages import Address, Attachment
from tests.support.commands import frontdesk, small_desk
from tests.support.demo import write
from tests.support.model import ModelServer
from tests.support.platform import ListInbox, running
from tests.support.proxy import proxy_server
from tests.support.slack import APP_TOKEN, BOT_TOKEN, FakeSlack
from tests.support.telegram import TOKEN, FakeTelegram
from tests.support.waiting import until

FILE = Attachment(kind="file", reference="F1")


@pytest.fixture
async def proxy(monkeypatch):
    async with proxy_server(monkeypatch) as server:
        yield server


@pytest.fixture(params=["socks5", "http"])
def in_use(request, proxy):
    configure_network(
        {"ALL_PROXY" if request.param == "socks5" else "HTTP_PROXY": f"{request.param}://{proxy.address}"}
    )
    return proxy


async def test_telegram_goes_through_the_proxy_and_waits_while_it_is_down(in_use):
    async with FakeTelegram() as telegram:
        telegram.files["F1"], inbox = b"photo", ListInbox()
        settings = TelegramSettings(bot_token=TOKEN, api_url=telegram.url.replace("127.0.0.1", "telegram.test"))
        channel = TelegramChannel(settings, inbox, system_clock)
        in_use.refuses = True
        with pytest.raises(RetryLater, match="proxy") as failure:
            await channel.send(Address(channel="telegram", chat="7"), {"text": "hi"}, Attempt("a"))
        assert "s3cret" not in str(failure.value)
        in_use.refuses = False
        async with running(channel):
            telegram.say(7, "hello")
            assert await until(lambda: inbox.texts) == ["hello"]
            assert await channel.download(FILE) == b"photo"
    assert set(in_use.hosts) == {"telegram.test"}


async def test_slacks_api_socket_and_files_go_through_the_proxy(in_use):
    async with FakeSlack() as slack:
        slack.url, slack.files["F1"], inbox = slack.url.replace("127.0.0.1", "slack.test"), b"photo", ListInbox()
        settings = SlackSettings(bot_token=BOT_TOKEN, app_token=APP_TOKEN, api_url=slack.api_url)
        async with running(channel := SlackChannel(settings, inbox, system_clock)):
            await slack.push(slack.event("U1", "D1", "hello"))
            assert await until(lambda: inbox.texts) == ["hello"]
            assert await channel.download(FILE) == b"photo"
            assert await channel.upload(Address(channel="slack", chat="D1"), FILE, b"form")
        async with aclosing(SlackProbe(settings)) as probe:
            assert await probe.bot()
    assert set(in_use.hosts) == {"slack.test"}


async def test_the_desks_env_file_reaches_models_and_the_hub_and_spares_this_machine(proxy, tmp_path):
    asked = []

    async def hub(request):
        asked.append(request.path)
        raise web.HTTPUnauthorized

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", hub)
    async with ModelServer({"ok": True}) as model, TestServer(app) as mirror:
        far = model.url.replace("127.0.0.1", "model.test")
        models = f"models: {{small: {{url: '{model.url}', model: near}}, large: {{url: '{far}', model: far}}}}"
        variables = f"ALL_PROXY=socks://{proxy.address}\nHF_ENDPOINT=http://mirror.test:{mirror.port}\n"
        desk = write(small_desk(tmp_path), {".env": variables, "desk.yaml": f"encoder: {{model: a/b}}\n{models}"})
        os.environ.pop("HF_ENDPOINT", None)
        ended = await frontdesk("doctor", "--json", "--seconds", "300", "--desk", desk)
    assert [row["status"] for row in ended.rows if row["check"] == "models"][:2] == ["ok", "ok"]
    assert "/a/b/resolve/main/config.json" in asked
    assert set(proxy.hosts) == {"mirror.test", "model.test"}
    assert "s3cret" not in ended.out + ended.err


@pytest.mark.usefixtures("proxy")
@pytest.mark.parametrize(
    ("written", "used"),
    [
        ("gate:7890", "http://gate:7890"),
        ("socks5h://gate/", "socks5://gate:1080"),
        ("HTTPS://gate", "https://gate:443"),
    ],
)
def test_a_proxy_is_read_as_people_write_it_and_the_process_wins(written, used):
    os.environ["HTTPS_PROXY"] = written
    configure_network({"https_proxy": "http://other:1", "NO_PROXY": "shop.test, .inner.test"})
    assert proxy_for("https://slack.test/api/") == used
    direct = (
        "http://slack.test",
        "https://a.inner.test",
        "https://shop.test:8",
        "https://localhost",
        "https://[::1]:8",
    )
    assert not any(map(proxy_for, direct))


@pytest.mark.usefixtures("proxy")
@pytest.mark.parametrize("written", ["socks4://ann:s3cret@gate:1", "http://ann:s3cret@gate:port", "http://"])
def test_a_wrong_proxy_is_named_without_its_password(written):
    with pytest.raises(ConfigError, match="ALL_PROXY") as mistake:
        configure_network({"ALL_PROXY": written})
    assert "s3cret" not in str(mistake.value)
