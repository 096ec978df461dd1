import re
from pathlib import Path

import pytest
import yaml

from adapters.slack.settings import SlackSettings
from core.base.errors import ConfigError
from tests.support.platform import running
from tests.support.slack import APP_TOKEN, refusal
from tests.support.waiting import until


@pytest.fixture
async def url(channel_with):
    async with running(channel_with()) as address:
        yield address


@pytest.fixture(params=["http", "socket"])
async def received(request, slack, inbox, channel_with):
    """Delivers payloads one after another, each of which must be acked."""
    async with running(channel_with(app_token=APP_TOKEN if request.param == "socket" else "")) as url:

        async def deliver(*payloads):
            for payload in payloads:
                if request.param == "http":
                    assert (await slack.deliver(url, payload)).status == 200
                else:
                    envelope = await slack.push(payload)
                    await until(lambda envelope=envelope: envelope in slack.acks)
            return inbox.messages

        yield deliver


async def test_a_direct_message_is_threaded_only_if_the_customer_threaded_it(slack, received):
    plain, threaded = await received(slack.event("U1", "D1", "a"), slack.event("U1", "D1", "b", thread_ts="1.100"))
    assert (plain.user, plain.address.private, plain.address.thread) == ("slack:U1", True, None)
    assert threaded.address.thread == "1.100"
    assert len(slack.calls["auth.test"]) == 1


async def test_emoji_arrive_as_characters_and_other_colons_stay(slack, received):
    emoji = {
        ":+1:": "👍",
        ":+1::skin-tone-4:": "👍🏽",
        "好:ok_hand::tada:的": "好👌🎉的",
        "thanks:flag-tw:": "thanks🇹🇼",
    }
    kept = ("at 10:100:20", "size:m:blue", ":our_logo:", "type `:smile:`")
    messages = await received(*(slack.event("U1", "D1", text) for text in (*emoji, *kept, "<https://a.test/:b:/>")))
    assert [message.text for message in messages] == [*emoji.values(), *kept, "https://a.test/:b:/"]


async def test_a_mention_is_one_message_however_often_it_comes(slack, received):
    mention = slack.event("U1", "C1", "<@UBOT> hello", type="app_mention")
    twin = slack.event("U1", "C1", "<@UBOT> hello", ts=mention["event"]["ts"])
    (message,) = await received(mention, twin, mention)
    assert (message.text, message.address.thread, message.address.private) == ("hello", twin["event"]["ts"], False)


async def test_follow_ups_count_only_in_a_joined_thread_and_if_not_meant_for_someone_else(slack, received):
    said = ("<@UBOT> one", "two", "<@U2> lunch?", "hey <@U2> look", "<!here> look", "can you send it to <@U2>")
    messages = await received(
        slack.event("U1", "C1", "chatter"),
        slack.event("U1", "C1", "too early", thread_ts="1.1"),
        *(slack.event("U1", "C1", text, thread_ts="1.1") for text in said),
    )
    assert [message.text for message in messages] == ["one", "two", "can you send it to @U2"]


async def test_half_an_emoji_does_not_cost_the_message(slack, received):
    (message,) = await received(slack.event("U1", "D1", "hello \ud83d"))
    assert message.text.startswith("hello")


async def test_staff_are_known_by_name_if_slack_tells_it_and_are_heard_either_way(slack, inbox, received):
    inbox.is_staff_chat, slack.names = lambda _, chat: chat == "CSTAFF", {"U1": "Lin"}
    writers = [("U1", "CSTAFF"), ("U1", "CSTAFF"), ("U2", "CSTAFF"), ("U3", "D3")]
    messages = await received(*(slack.event(user, chat, "hello") for user, chat in writers))
    assert [message.user_name for message in messages] == ["Lin", "Lin", "", ""]
    assert [call["user"] for call in slack.calls["users.info"]] == ["U1", "U2"]


async def test_bots_and_notices_and_unknown_events_are_acked_and_ignored(slack, received):
    messages = await received(
        slack.event("UBOT", "D1", "ours", bot_id="BBOT"),
        slack.event("U9", "D1", "theirs", bot_id="B9"),
        slack.event("U1", "D1", "joined", subtype="channel_join"),
        slack.event("U1", "D1", "", type="reaction_added"),
        slack.event("U1", "D1", ["unreadable"]),
        slack.event("U1", "D1", "broadcast", subtype="thread_broadcast"),
        slack.event("U1", "D1", "", subtype="file_share", files=[{"id": "F1", "mimetype": "image/png"}]),
    )
    assert [(m.text, [a.kind for a in m.attachments]) for m in messages] == [("broadcast", []), ("", ["picture"])]


async def test_an_edit_counts_and_a_link_preview_does_not(slack, received):
    before = {"ts": "1.1", "user": "U1", "text": "blue"}
    after = before | {"text": "red", "edited": {"ts": "2.2"}}
    changes = (
        slack.event(None, "D1", "", subtype="message_changed", previous_message=old, message=new)
        for old, new in ((before, before), (before, after), (after, after | {"edited": {"ts": "3.3"}}))
    )
    messages = await received(slack.event("U1", "D1", "blue", ts="1.1"), *changes)
    assert [(m.message_id, m.text, m.edited) for m in messages] == [("1.1", "blue", False), ("1.1", "red", True)]


async def test_a_press_belongs_to_the_conversation_it_was_made_in(slack, received):
    press = slack.press("U1", "C1", "yes", thread_ts="1.1")
    asked, pressed, direct = await received(
        slack.event("U1", "C1", "<@UBOT> hi", ts="1.1"), press, press, slack.press("U1", "D1", "no")
    )
    assert (pressed.press, pressed.conversation) == ("yes", asked.conversation)
    assert (direct.press, direct.address.private, direct.address.thread) == ("no", True, None)


async def test_markup_is_unwrapped_and_commands_are_recognised(slack, inbox, url):
    expected = {
        "<mailto:a@b.example|a@b.example> <tel:123|123> <#C1|help>": (None, "a@b.example 123 #help"),
        "<http://a.example|a.example> <https://b.example|here>": (None, "a.example here (https://b.example)"),
        "&lt;@UBOT&gt; &amp;lt; &copy;": (None, "<@UBOT> &lt; &copy;"),
        "!help": ("help", ""),
        " /start promo": ("start", "promo"),
        "<@UBOT>": ("start", ""),
        "!!! late": (None, "!!! late"),
    }
    for text in expected:
        await slack.deliver(url, slack.event("U1", "D1", text))
    assert [(message.command, message.text) for message in inbox.messages] == list(expected.values())


async def test_http_acks_only_what_is_stored_and_takes_the_retry(slack, inbox, url):
    payloads = (slack.event("U1", "D1", "hello"), slack.press("U1", "D1", "yes"))
    inbox.broken = True
    assert [(await slack.deliver(url, payload)).status for payload in payloads] == [500, 500]
    for retry in "123":  # Slack makes no more than these.
        inbox.broken = retry != "3"
        for payload in payloads:
            await slack.deliver(url, payload, headers={"X-Slack-Retry-Num": retry})
    assert len(inbox.messages) == 2


async def test_http_refuses_what_is_unsigned_stale_huge_or_too_deep(slack, inbox, url):
    event = slack.event("U1", "D1", "hello")
    deep = '{"type": "%s", "a":' + "[" * 5000 + "]" * 5000 + "}"
    assert (await slack.deliver(url, event, secret="wrong")).status == 401
    assert (await slack.deliver(url, event, age=400)).status == 401
    bodies = (" " * 2_000_000, deep % "event_callback", deep % "block_actions", "{")
    assert [(await slack.deliver(url, body)).status for body in bodies] == [413, 400, 400, 400]
    assert not inbox.messages


async def test_http_answers_the_challenge_that_verifies_its_address(slack, url):
    response = await slack.deliver(url, {"type": "url_verification", "challenge": "abc"})
    assert await response.json() == {"challenge": "abc"}


async def test_an_outage_at_start_loses_no_event(slack, inbox, channel_with):
    slack.faults["auth.test"] += [refusal("fatal_error", 500), refusal("fatal_error", 500)]
    event = slack.event("U1", "D1", "hello")
    async with running(channel_with()) as url:
        assert [(await slack.deliver(url, event)).status for _ in range(2)] == [500, 200]
    assert inbox.texts == ["hello"]


async def test_the_socket_acks_only_what_is_stored_and_reconnects_when_told(slack, inbox, channel_with):
    event = slack.event("U1", "D1", "hello")
    inbox.broken = True
    async with running(channel_with(app_token=APP_TOKEN)):
        await slack.push(event)
        await until(lambda: inbox.refusals)
        inbox.broken = False
        await slack.sockets[0].send_json({"type": "disconnect"})
        await until(lambda: len(slack.sockets) >= 2)
        again = await slack.push(event)
        assert await until(lambda: slack.acks) == [again]
    assert inbox.texts == ["hello"]


@pytest.mark.parametrize("wrong", ["bot_token", "app_token"])
async def test_a_wrong_token_is_named(channel_with, wrong):
    with pytest.raises(ConfigError, match=f"SLACK_{wrong.upper()}"):
        await channel_with(**{wrong: "wrong"}).connect()


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"bot_token": "xoxb-1"}, "SLACK_APP_TOKEN"),
        ({"app_token": "xapp-1"}, "SLACK_BOT_TOKEN"),
        ({"bot_token": "xapp-1", "app_token": "xoxb-1"}, "app-level"),
        ({"bot_token": "xoxb-1\n2", "app_token": "xapp-1"}, "SLACK_BOT_TOKEN holds characters"),
        ({"bot_token": "xoxb-1", "app_token": "xapp-1", "staff_channel": "#support"}, "C0123456789"),
        ({"bot_token": "xoxb-1", "app_token": "xapp-1", "api_url": "http://127.0.0.1:99999"}, "SLACK_API_URL"),
    ],
)
def test_incomplete_settings_name_the_fix(settings, named):
    with pytest.raises(ConfigError, match=named):
        SlackSettings(**settings)


def test_the_manifest_in_the_manual_asks_for_all_that_the_adapter_needs():
    page = (Path(__file__).parents[3] / "docs/slack.md").read_text(encoding="utf-8")
    manifest = yaml.safe_load(re.search(r"```yaml manifest\n(.*?)```", page, re.DOTALL)[1])
    needs = {
        "app_mention": "app_mentions:read",
        "message.im": "im:history",
        "message.channels": "channels:history",
        "message.groups": "groups:history",
        "message.mpim": "mpim:history",
    }
    assert set(manifest["settings"]["event_subscriptions"]["bot_events"]) == set(needs)
    assert set(manifest["oauth_config"]["scopes"]["bot"]) >= {"chat:write", *needs.values()}
    assert manifest["settings"]["interactivity"]["is_enabled"]
    assert manifest["settings"]["socket_mode_enabled"]
    assert manifest["features"]["app_home"] == {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False}
