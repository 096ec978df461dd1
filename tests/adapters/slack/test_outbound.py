import json
import traceback

import pytest
from aiohttp import web
from yarl import URL

from adapters.channel import Attempt, OutcomeUnknown, RetryLater, Undeliverable
from adapters.slack.files import is_slack_address
from core.base.clock import system_clock
from core.base.messages import Address, Attachment, Button, Outbound
from tests.support.platform import DROP, running
from tests.support.slack import BOT_TOKEN, FakeSlack, blocks, buttons, refusal

DIRECT = Address(channel="slack", chat="D1")
THREAD = Address(channel="slack", chat="C1", thread="1.100", private=False)


@pytest.fixture
async def channel(channel_with):
    async with running(made := channel_with()):
        yield made


@pytest.fixture
def send(channel):
    async def send_all(text="hello", address=DIRECT, attempt=None, **fields):
        parts = channel.render(Outbound(address=address, text=text, **fields))
        return [await channel.send(address, part, attempt or Attempt("a")) for part in parts]

    return send_all


def containers(message):
    return blocks(message, "rich_text")[0]["elements"]


async def test_a_reply_has_its_details_behind_a_button_and_its_footer_last(slack, send):
    ids = await send(
        "這是**粗體，**字",
        THREAD,
        details="hidden",
        more=Button(id="more", label="更多"),
        buttons=(Button(id="y", label="是" * 80),),
        sources=("care.md",),
        sources_label="來源",
        footer="ID: 1",
    )
    (sent,) = slack.sent
    assert (ids, sent["thread_ts"]) == ([sent["ts"]], "1.100")
    assert sent["text"] == "這是粗體，字\n\n來源：care.md\n\nID: 1"
    assert containers(sent)[0]["elements"][1] == {"type": "text", "text": "粗體，", "style": {"bold": True}}
    assert [button["value"] for button in buttons(sent)] == ["y", "more"]
    assert sent["blocks"][-1]["elements"][0]["text"] == "ID: 1"
    assert {method for method, calls in slack.calls.items() if calls} == {"auth.test", "chat.postMessage"}


async def test_code_and_details_with_no_button_get_containers_of_their_own(slack, send):
    await send("```\nx = 1\n```", details="why")
    kinds = [container["type"] for container in containers(slack.sent[0])]
    assert kinds == ["rich_text_preformatted", "rich_text_quote"]


async def test_links_work_whether_labelled_or_bare(slack, send):
    await send("[Track](https://a.example/?a=1&b=2) 或 https://b.example/x，谢谢 https://c.example.")
    links = [element["url"] for element in containers(slack.sent[0])[0]["elements"] if element["type"] == "link"]
    assert links == ["https://a.example/?a=1&b=2", "https://b.example/x", "https://c.example"]


async def test_nothing_in_a_reply_can_ping(slack, send):
    await send(r"<!channel> \<@U1\> @here \*a\* & b", footer="<!here>")
    (sent,) = slack.sent
    assert sent["text"] == "&lt;!channel&gt; &lt;@U1&gt; @here *a* &amp; b\n\n&lt;!here&gt;"
    assert containers(sent)[0]["elements"] == [{"type": "text", "text": "<!channel> <@U1> @here *a* & b"}]
    assert "mrkdwn" not in json.dumps(sent["blocks"])
    assert not sent.get("link_names")


@pytest.mark.parametrize("text", ["字" * 9000, "字 & " * 2000, "**字** [a](https://shop.example) " * 200], ids=len)
async def test_a_long_reply_is_split_within_every_limit(slack, send, text):
    await send(text, footer="ID: 1", buttons=tuple(Button(id=str(n), label="Pick") for n in range(27)))
    assert len(slack.calls["chat.postMessage"]) == len(slack.sent) > 1
    assert sum(message["text"].count("字") for message in slack.sent) == text.count("字")
    assert [len(buttons(message)) for message in slack.sent] == [0] * (len(slack.sent) - 1) + [27]


@pytest.mark.parametrize(
    ("fault", "failure", "carries"),
    [
        (refusal("ratelimited", 429, **{"Retry-After": "7"}), RetryLater, {"seconds": 7}),
        (web.Response(status=429, text="slow down"), RetryLater, {"seconds": None}),
        (refusal("token_revoked"), RetryLater, {}),
        (refusal("channel_not_found"), Undeliverable, {}),
        (refusal("fatal_error"), OutcomeUnknown, {}),
        (web.Response(status=502, text="<h1>Bad Gateway</h1>", content_type="text/html"), OutcomeUnknown, {}),
        (web.Response(text="hello"), OutcomeUnknown, {}),
        (DROP, OutcomeUnknown, {}),
    ],
)
async def test_a_failed_post_is_not_repeated_and_says_what_to_do_next(slack, send, fault, failure, carries):
    slack.faults["chat.postMessage"].append(fault)
    with pytest.raises(failure) as raised:
        await send()
    assert carries.items() <= vars(raised.value).items()
    assert BOT_TOKEN not in "".join(traceback.format_exception(raised.value))
    assert len(slack.calls["chat.postMessage"]) == 1


@pytest.mark.parametrize("address", [DIRECT, THREAD])
async def test_after_an_unclear_failure_only_what_is_missing_is_posted(slack, send, address):
    since = system_clock()
    slack.faults["chat.postMessage"].append(DROP)
    with pytest.raises(OutcomeUnknown):
        await send("first", address)
    assert await send("first", address, Attempt("a", since)) == [slack.sent[0]["ts"]]
    await send("second", address, Attempt("b", since))
    assert [message["text"] for message in slack.sent] == ["first", "second"]


async def test_a_reply_still_goes_if_history_is_closed_to_us_or_its_layout_is_refused(slack, send):
    slack.faults["conversations.history"].append(refusal("missing_scope"))
    slack.faults["chat.postMessage"].append(refusal("invalid_blocks"))
    await send(attempt=Attempt("a", system_clock()))
    assert [(message["text"], message.get("blocks")) for message in slack.sent] == [("hello", None)]


async def test_a_post_that_could_not_connect_is_safe_to_repeat(slack, channel_with):
    await slack.server.close()
    async with running(channel := channel_with()):
        with pytest.raises(RetryLater):
            await channel.send(DIRECT, {"text": "hello"}, Attempt("a"))


async def test_a_status_is_shown_in_threads_and_never_raises(slack, channel):
    slack.faults["assistant.threads.setStatus"].append(refusal("missing_scope"))
    for address in (DIRECT, THREAD):
        await channel.show_typing(address, "Looking")
    expected = {"channel_id": "C1", "thread_ts": "1.100", "status": "Looking"}
    assert slack.calls["assistant.threads.setStatus"] == [expected]


async def test_a_file_is_followed_with_the_token_but_only_within_slack(slack, channel):
    def download(file):
        return channel.download(Attachment(kind="file", reference=file))

    async with FakeSlack() as stranger:
        slack.files["origin"] = stranger.files["origin"] = b"%PDF"
        slack.moved = {"grid": "/files/origin", "away": f"{stranger.url}/files/origin", "loop": "/files/loop"}
        assert [await download(file) for file in ("origin", "grid")] == [b"%PDF", b"%PDF"]
        for file, why in (("away", "not kept by Slack"), ("loop", "keeps redirecting"), ("unknown", "files:read")):
            with pytest.raises(Undeliverable, match=why):
                await download(file)
    addresses = ("https://files-origin.slack.com/a", "http://files.slack.com/a", "https://notslack.com/a")
    assert [is_slack_address(URL(address), slack.api_url) for address in addresses] == [True, False, False]
