import traceback

import pytest
from aiohttp import web

from adapters.channel import Attempt, ChatMoved, OutcomeUnknown, RetryLater, ThreadGone, Undeliverable
from core.base.messages import Address, Attachment, Button, Outbound
from tests.support.platform import DROP
from tests.support.telegram import TOKEN, covered, refusal

PRIVATE = Address(channel="telegram", chat="7")
TOPIC = Address(channel="telegram", chat="-100", thread="50", private=False)


@pytest.fixture
def send(channel_with):
    channel = channel_with()

    async def send_all(text="hello", address=PRIVATE, **fields):
        parts = channel.render(Outbound(address=address, text=text, **fields))
        return [await channel.send(address, part, Attempt("a")) for part in parts]

    return send_all


async def test_a_reply_goes_in_order_with_entities_counted_in_utf16(telegram, send):
    ids = await send(
        "😀這是**粗體，**字 a_b [看](https://shop.example)",
        details="> more",
        sources=("care.md",),
        sources_label="來源",
        footer="*Desk* ID: 1",
        buttons=(Button(id="y", label="是"), Button(id="n", label="否")),
    )
    (sent,) = telegram.sent
    assert ids == [str(sent["message_id"])]
    assert sent["text"] == "😀這是粗體，字 a_b 看\n\nmore\n\n來源：care.md\n\n*Desk* ID: 1"
    kinds = ("bold", "text_link", "expandable_blockquote", "blockquote")
    assert [covered(sent, kind) for kind in kinds] == [["粗體，"], ["看"], ["more"], []]
    assert "parse_mode" not in sent
    assert [[key["callback_data"] for key in row] for row in sent["reply_markup"]["inline_keyboard"]] == [["y", "n"]]


async def test_a_long_reply_is_split_with_its_footer_and_buttons_last(telegram, send):
    await send("😀" * 3000, details="**b** " * 250, footer="ID: 1", buttons=(Button(id="y", label="Yes"),))
    *earlier, last = telegram.sent
    assert sum(message["text"].count("😀") for message in telegram.sent) == 3000
    assert sum(len(covered(message, "bold")) for message in telegram.sent) == 250
    assert last["text"].endswith("ID: 1")
    assert ["reply_markup" in message for message in telegram.sent] == [False] * len(earlier) + [True]


async def test_what_telegram_would_refuse_is_never_sent(telegram, send):
    await send(" \n")
    with pytest.raises(ValueError, match="64 bytes"):
        await send(buttons=(Button(id="字" * 22, label="Yes"),))
    assert len(telegram.calls["sendMessage"]) == len(telegram.sent) == 1


@pytest.mark.parametrize(
    ("fault", "failure", "carries"),
    [
        (refusal(429, "Too Many Requests", retry_after=7), RetryLater, {"seconds": 7}),
        (refusal(500, f"failed at /bot{TOKEN}/"), RetryLater, {"seconds": None}),
        (refusal(401, "Unauthorized"), RetryLater, {}),
        (refusal(403, "Forbidden: bot was blocked by the user"), Undeliverable, {}),
        (refusal(400, "Bad Request: upgraded", migrate_to_chat_id=-1009), ChatMoved, {"chat": "-1009"}),
        (refusal(400, "Bad Request: message thread not found"), ThreadGone, {}),
        (refusal(400, "Bad Request: TOPIC_DELETED"), ThreadGone, {}),
        (web.Response(status=504, text=f"<h1>/bot{TOKEN}/</h1>"), OutcomeUnknown, {}),
        (DROP, OutcomeUnknown, {}),
    ],
)
async def test_a_failure_says_what_to_do_next_and_hides_the_token(telegram, send, fault, failure, carries):
    telegram.faults["sendMessage"].append(fault)
    with pytest.raises(failure) as raised:
        await send()
    assert carries.items() <= vars(raised.value).items()
    assert TOKEN not in "".join(traceback.format_exception(raised.value))
    assert len(telegram.calls["sendMessage"]) == 1


async def test_a_send_that_could_not_connect_is_safe_to_repeat(telegram, send):
    await telegram.server.close()
    with pytest.raises(RetryLater):
        await send()


async def test_a_closed_topic_is_reopened(telegram, send):
    telegram.faults["sendMessage"].append(refusal(400, "Bad Request: TOPIC_CLOSED"))
    await send(address=TOPIC)
    assert telegram.calls["reopenForumTopic"] == [{"chat_id": "-100", "message_thread_id": "50"}]
    assert [message["message_thread_id"] for message in telegram.sent] == ["50"]


async def test_a_link_that_telegram_refuses_does_not_cost_the_answer(telegram, send):
    telegram.faults["sendMessage"].append(refusal(400, "Bad Request: entity URL is invalid: Wrong HTTP URL"))
    await send("See [this](http://intranet)")
    assert [(message["text"], message.get("entities")) for message in telegram.sent] == [("See this", None)]


async def test_typing_is_shown_and_never_raises(telegram, channel_with):
    telegram.faults["sendChatAction"].append(refusal(403, "Forbidden"))
    await channel_with().show_typing(TOPIC, "Looking")
    assert telegram.calls["sendChatAction"] == [{"chat_id": "-100", "message_thread_id": "50", "action": "typing"}]


async def test_groups_are_paced_more_slowly_than_private_chats(channel_with):
    channel = channel_with()
    private, group = ({(pace.count, pace.seconds) for pace in channel.rate_limits(where)} for where in (PRIVATE, TOPIC))
    assert (private, group - private) == ({(3, 3), (30, 1)}, {(20, 60)})


async def test_a_self_hosted_servers_files_are_read_from_its_folder_and_nowhere_else(channel_with, tmp_path):
    (tmp_path / TOKEN / "documents").mkdir(parents=True)
    (tmp_path / TOKEN / "documents" / "a.pdf").write_bytes(b"%PDF")
    (tmp_path / "other").write_bytes(b"not the bot's")
    beside, mounted = channel_with(), channel_with(files_dir=tmp_path)

    def download(channel, file_path):  # The loopback server gives a file's ID as its path.
        return channel.download(Attachment(kind="file", reference=file_path))

    assert await download(beside, f"{tmp_path}/{TOKEN}/documents/a.pdf") == b"%PDF"
    for path in ("documents/a.pdf", f"{tmp_path}/in-container/{TOKEN}/documents/a.pdf"):
        assert await download(mounted, path) == b"%PDF"
        with pytest.raises(Undeliverable, match="TELEGRAM_FILES_DIR"):
            await download(beside, path)
    for channel in (beside, mounted):
        for path in (f"{tmp_path}/other", f"{tmp_path}/{TOKEN}/../other", f"{tmp_path}/{TOKEN}/gone"):
            with pytest.raises(Undeliverable) as failure:
                await download(channel, path)
            assert TOKEN not in "".join(traceback.format_exception(failure.value))
