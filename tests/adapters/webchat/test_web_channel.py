from contextlib import asynccontextmanager
from datetime import UTC, datetime

import pytest
from aiohttp import ClientSession, CookieJar

from adapters.channel import Overloaded
from adapters.store.queries import transcripts
from adapters.webchat import posts
from adapters.webchat.rendering import as_html
from adapters.webchat.visitors import COOKIE
from tests.support.web_chat import web_chat

MESSAGES = "/chat/messages"


@pytest.fixture
async def chat(tmp_path):
    (tmp_path / "desk.yaml").write_text("name: Tom & <Co>")
    async with web_chat(tmp_path) as served:
        yield served


@asynccontextmanager
async def visiting(chat):
    async with ClientSession(chat.url, cookie_jar=CookieJar(unsafe=True)) as session:
        await (await session.get("/")).read()
        yield session


async def read(session, **position):
    return await (await session.get(MESSAGES, params=position)).json()


async def test_the_page_speaks_the_browsers_language_and_loads_nothing_from_elsewhere(chat):
    async with visiting(chat) as visitor:
        for accepted, language in {
            "zh-HK,en;q=0.5": "zh-Hant",
            "fr,zh-CN": "zh-Hans",
            "de": "en",
            "": "zh-Hans",
        }.items():
            response = await visitor.get("/", headers={"Accept-Language": accepted})
            assert f'<html lang="{language}">' in await response.text()
        assert "<Co>" not in await response.text()
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert response.cookies[COOKIE]["httponly"]
        assert response.cookies[COOKIE]["samesite"] == "Lax"
        assert (await visitor.get("/", headers={"X-Forwarded-Proto": "https"})).cookies[COOKIE]["secure"]
        assert (await visitor.get("/chat/assets/page.html")).status == 404


async def test_each_visitor_has_only_their_own_messages_each_once(chat):
    async with visiting(chat) as first, visiting(chat) as second:
        for session, text in ((first, "mine"), (first, "mine"), (second, "theirs")):
            assert (await session.post(MESSAGES, json={"id": "1", "text": text})).status == 204
        assert [message["text"] for message in (await read(first))["messages"]] == ["mine"]
        assert [message["text"] for message in (await read(second))["messages"]] == ["theirs"]
    async with ClientSession(chat.url, cookies={COOKIE: (await chat.heard()).address.chat}) as with_stored_id:
        assert (await with_stored_id.get(MESSAGES)).status == 401


async def test_a_reading_brings_only_what_is_new_and_history_is_capped(chat, monkeypatch):
    monkeypatch.setattr(transcripts, "MOST", 1)
    async with visiting(chat) as visitor:
        for number in "12":
            await visitor.post(MESSAGES, json={"id": number, "text": number})
        before = await read(visitor)
        await chat.answer(await chat.heard(), "Hello", from_elsewhere=True)
        after = await read(visitor, **before["position"])
    assert ([message["text"] for message in before["messages"]], before["waiting"]) == (["2"], True)
    assert ([message["html"] for message in after["messages"]], after["waiting"]) == (["<p>Hello</p>"], False)


async def test_a_full_queue_asks_the_page_to_send_again(chat):
    async def refuse(_):
        raise Overloaded

    chat.accept = refuse
    async with visiting(chat) as visitor:
        assert (await visitor.post(MESSAGES, json={"id": "abcdefghjkmn", "text": "hi"})).status == 503


async def test_bad_and_cross_site_posts_are_refused_and_not_stored(chat):
    good, as_json = {"id": "1", "text": "hi"}, {"Content-Type": "application/json"}
    refused = [
        (403, {"json": good, "headers": {"Origin": "https://shop.example"}}),
        (403, {"json": good, "headers": {"Sec-Fetch-Site": "same-site"}}),
        (415, {"data": good}),
        (400, {"json": good | {"text": "  "}}),
        (400, {"json": good | {"press": "b"}}),
        (400, {"json": good | {"text": "\ud800"}}),
        (400, {"data": "[" * 5000, "headers": as_json}),
        (413, {"json": good | {"text": "x" * 8001}}),
    ]
    async with visiting(chat) as visitor:
        assert [(await visitor.post(MESSAGES, **sent)).status for _, sent in refused] == [code for code, _ in refused]
        assert (await visitor.get(MESSAGES, params={"inbox": "9" * 30})).status == 400
    assert chat.accepted.empty()


async def test_one_address_cannot_flood_by_becoming_new_visitors(tmp_path, monkeypatch):
    monkeypatch.setattr(posts, "POSTS_PER_MINUTE", 2)
    statuses = []
    async with web_chat(tmp_path, lambda: datetime(2030, 1, 1, tzinfo=UTC)) as chat:
        for _ in range(3):
            async with visiting(chat) as visitor:
                statuses.append((await visitor.post(MESSAGES, json={"id": "1", "text": "hi"})).status)
    assert statuses == [204, 204, 429]


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("**注意：**先关机\n再充电", "<strong>注意：</strong>先关机<br>再充电"),
        ("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;"),
        ("[open](slack://open)", "<a>open</a>"),
        ("![map](https://a.example/m.png)", 'rel="noopener noreferrer">map</a>'),
        ("见https://a.example/b，谢谢", ">https://a.example/b</a>，谢谢"),
        ("3. `<i>`", '<ol start="3"><li><code>&lt;i&gt;</code></li></ol>'),
    ],
)
def test_markdown_becomes_safe_html(markdown, html):
    assert html in as_html(markdown)
