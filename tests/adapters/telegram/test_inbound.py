import pytest

from adapters.telegram.settings import TelegramSettings
from core.base.errors import ConfigError
from tests.support.platform import running
from tests.support.telegram import BOT, refusal
from tests.support.waiting import until

GROUP = -1005000000000
WEBHOOK = {"webhook_url": "https://shop.example/telegram/webhook", "webhook_secret": "s3cret"}


@pytest.fixture
def received(telegram, inbox, channel_with):
    """Polls until all that is pending has been confirmed."""

    async def poll():
        async with running(channel_with()):
            await until(lambda: not telegram.pending)
        return inbox.messages

    return poll


async def test_messages_sent_while_we_were_down_arrive_even_after_a_webhook_was_set(telegram, received):
    telegram.webhook = {"url": "https://old.example"}
    telegram.say(6_000_000_000, "hello")
    (message,) = await received()
    assert (message.user, message.text, message.locale) == ("telegram:6000000000", "hello", "en")
    assert message.address.private
    kinds = {"message", "edited_message", "callback_query", "my_chat_member"}
    assert set(telegram.calls["getUpdates"][0]["allowed_updates"]) == kinds


async def test_nothing_is_confirmed_until_it_is_stored(telegram, inbox, channel_with):
    inbox.broken = True
    telegram.press(7, "yes")
    async with running(channel_with()):
        await until(lambda: inbox.refusals >= 2)
        assert telegram.pending
        assert not telegram.calls["answerCallbackQuery"]
        inbox.broken = False
        telegram.faults["answerCallbackQuery"].append(refusal(400, "Bad Request: query is too old"))
        await until(lambda: not telegram.pending)
    assert [message.press for message in inbox.messages] == ["yes"]
    assert len(telegram.calls["answerCallbackQuery"]) == 1


async def test_update_ids_may_restart_lower_after_a_quiet_spell(telegram, inbox, channel_with):
    telegram.say(7, "before")
    async with running(channel_with()):
        await until(lambda: len(telegram.calls["getUpdates"]) >= 3)
        telegram.push(update_id=5, message=telegram.message(7, "after"))
        await until(lambda: inbox.texts == ["before", "after"])


async def test_odd_updates_are_read_if_they_can_be_and_stall_nothing(telegram, received):
    telegram.say(7, "odd", forward_origin={"type": "from_the_future"})
    telegram.push(message={"chat": "nonsense"})
    telegram.push(callback_query=None)
    telegram.push(my_chat_member={"chat": {"id": 7, "type": "private"}, "new_chat_member": {"status": "kicked"}})
    telegram.say(7, pinned_message={})
    telegram.say(7, "half \ud83d")
    assert [message.text for message in await received()] == ["odd", "half ?"]


async def test_polling_rides_out_an_outage_at_start_and_a_rival(telegram, received, caplog):
    telegram.faults["getMe"].append(refusal(502, "Bad Gateway"))
    telegram.faults["getUpdates"].append(refusal(409, "Conflict: terminated by other getUpdates request"))
    telegram.say(7, "hello")
    assert len(await received()) == 1
    assert "another program" in caplog.text


async def test_words_are_found_in_captions_and_rich_blocks(telegram, received):
    photo = [{"file_id": "small"}, {"file_id": "large"}]
    telegram.say(7, photo=photo, caption="torn", media_group_id="9")
    telegram.say(7, photo=photo, media_group_id="9")
    blocks = [
        {"type": "paragraph", "text": ["is ", {"type": "bold", "text": "this"}, " mine"]},
        {"type": "list", "items": [{"label": "1.", "blocks": [{"type": "never_seen", "text": "cap"}]}]},
        {"type": "table", "cells": [[{"text": "a"}, {"text": "b"}], [{"text": "c"}]]},
    ]
    telegram.say(7, rich_message={"blocks": blocks})
    first, second, rich = await received()
    assert (first.text, first.attachments[0].reference, second.text) == ("torn", "large", "")
    assert first.settle_seconds == second.settle_seconds > rich.settle_seconds == 0
    assert rich.text == "is this mine\ncap\na b\nc"


async def test_a_message_without_words_says_what_it_is(telegram, received):
    for field in ("voice", "sticker", "document", "video_note", "location", "not_invented_yet"):
        telegram.say(7, **{field: {"file_id": "f"}})
    kinds = [message.attachments[0].kind for message in await received()]
    assert kinds == ["voice", "sticker", "file", "video", "other", "other"]


async def test_an_edit_names_the_message_it_changes(telegram, received):
    telegram.push(edited_message=telegram.say(7, "blue") | {"text": "red"})
    telegram.push(edited_message=telegram.message(7, location={"latitude": 1}))
    original, edit = await received()
    assert (edit.message_id, edit.edited, edit.text) == (original.message_id, True, "red")


async def test_commands_are_recognised_and_a_start_payload_is_checked(telegram, received):
    for text in ("/start promo_1", "/start <b>", "/HELP@Desk_Bot", "/help@other_bot", "/usr/bin is full"):
        telegram.say(7, text)
    expected = [("start", "promo_1"), ("start", ""), ("help", ""), (None, "/usr/bin is full")]
    assert [(message.command, message.text) for message in await received()] == expected


async def test_in_a_group_only_what_is_meant_for_the_bot_is_taken(telegram, received):
    topic = {"is_topic_message": True, "message_thread_id": 50}
    for ignored in ("chatter", "@desk_bot2 hi", "me@desk_bot.example"):
        telegram.say(7, ignored, GROUP)
    telegram.say(7, "@desk_bot beep", GROUP, **{"from": BOT | {"id": 43}})
    telegram.say(7, "in the bot's topic", GROUP, reply_to_message={"message_id": 50, "from": BOT}, **topic)
    telegram.say(7, None, GROUP, forum_topic_closed={}, reply_to_message={"message_id": 51, "from": BOT})
    telegram.say(7, "😀请问@Desk_bot有货吗", GROUP, **topic)
    telegram.say(7, "a reply", GROUP, reply_to_message={"message_id": 60, "from": BOT}, message_thread_id=60)
    telegram.say(7, "/help", GROUP, is_topic_message=True, message_thread_id=1)
    telegram.say(7, "@desk_bot, anonymous", GROUP, sender_chat={"id": GROUP, "type": "supergroup"})
    telegram.say(7, "@desk_bot", GROUP)
    messages = await received()
    expected = [("😀请问有货吗", "50"), ("a reply", None), ("help", None), ("anonymous", None), ("start", None)]
    assert [(message.command or message.text, message.address.thread) for message in messages] == expected
    assert messages[3].user == f"telegram:{GROUP}"
    assert not any(message.address.private for message in messages)


async def test_the_webhook_checks_its_secret_and_stores_before_it_answers(telegram, inbox, channel_with):
    update = {"update_id": 1, "message": telegram.message(7, "hello")}
    async with running(channel_with(**WEBHOOK)) as url:
        assert [await telegram.deliver(url, update, secret) for secret in ("", "wrong", "错")] == [401] * 3
        inbox.broken = True
        assert await telegram.deliver(url, update) == 503
        inbox.broken = False
        assert [await telegram.deliver(url, body) for body in (update, update, {"message": 3})] == [200] * 3
        malformed = (b" " * 2_000_000, b'{"a":' * 5000 + b"1" + b"}" * 5000, b"[]", b"\xff")
        assert [await telegram.deliver(url, body) for body in malformed] == [413, 400, 400, 400]
    assert inbox.texts == ["hello"]
    assert telegram.webhook["url"] == WEBHOOK["webhook_url"]
    assert not telegram.calls["getUpdates"]


async def test_the_webhook_takes_a_message_with_half_an_emoji(telegram, inbox, channel_with):
    async with running(channel_with(**WEBHOOK)) as url:
        assert await telegram.deliver(url, {"update_id": 1, "message": telegram.message(7, "hello \ud83d")}) == 200
    assert inbox.texts == ["hello ?"]


async def test_what_telegram_refuses_at_start_is_a_mistake(telegram, channel_with):
    with pytest.raises(ConfigError, match="BotFather"):
        await channel_with(bot_token="42:wrong").connect()
    telegram.faults["setWebhook"].append(refusal(400, "Bad Request: bad webhook"))
    with pytest.raises(ConfigError, match="8443"):
        await channel_with(**WEBHOOK).connect()


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("TELEGRAM_BOT_TOKEN=hush", "BotFather"),
        ("TELEGRAM_BOT_TOKEN=1:hush\nTELEGRAM_STAFF_CHAT=@support", "minus sign"),
        ("TELEGRAM_BOT_TOKEN=1:hush\nTELEGRAM_STAFF_CHAT=1001234567890", "minus sign"),
        ("TELEGRAM_BOT_TOKEN=1:hush\nTELEGRAM_WEBHOOK_URL=https://a.example\nTELEGRAM_WEBHOOK_SECRET=", "Set both"),
        ("TELEGRAM_BOT_TOKEN=1:a\nTELEGRAM_WEBHOOK_URL=https://a.example\nTELEGRAM_WEBHOOK_SECRET=hush!", "256"),
    ],
)
def test_incomplete_settings_name_the_fix_and_no_secret(tmp_path, lines, named):
    (tmp_path / ".env").write_text(f"OTHER=1\n{lines}")
    with pytest.raises(ConfigError, match=named) as raised:
        TelegramSettings(_env_file=tmp_path / ".env")
    assert "hush" not in str(raised.value)


def test_an_empty_token_leaves_telegram_off(monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "")
    assert not TelegramSettings().enabled
