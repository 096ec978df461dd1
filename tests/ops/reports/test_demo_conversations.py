"""What real conversations with the demo count as, and the digest that tells staff of them."""

import asyncio
from collections import Counter
from dataclasses import replace

import pytest

from core.desk.settings import Retention
from ops.jobs.digest import post_digest
from ops.jobs.job import JobContext
from ops.reports.build import make_report
from ops.reports.period import chosen_period
from tests.support.demo import talking_to_demo
from tests.support.staff import open_ticket, staffed

WARRANTY, UNKNOWN = "How long is the warranty?", "Who won the chess olympiad?"
HELPFUL, UNHELPFUL = 0, 1


async def report_of(chat):
    chat.clock.skip(hours=1)
    period = chosen_period(chat.clock(), chat.desk.settings.timezone)
    return await make_report(chat.store, chat.desk, period, chat.clock(), "en")


def job_context_of(chat, chats=None, **staff):
    settings = chat.desk.settings
    desk = replace(chat.desk, settings=settings.model_copy(update={"staff": settings.staff.model_copy(update=staff)}))
    return JobContext(chat.store, lambda: desk, replace(chat.services, staff_chats=chats or chat.services.staff_chats))


def skip_to_next_tuesday(chat):
    chat.clock.skip(days=8 - chat.clock().astimezone(chat.desk.settings.timezone).weekday())


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ("confirmed", [WARRANTY, "Thanks!", "bye"]),
        ("confirmed", ["保修期多久", "好的，谢谢"]),
        ("confirmed", ["保固期多久", "問題解決了"]),
        ("confirmed", [WARRANTY, HELPFUL]),
        ("went_quiet", ["hi", WARRANTY, "ok"]),
        ("went_quiet", [WARRANTY, "Thanks, and how much is shipping?"]),
        ("unresolved", [WARRANTY, UNHELPFUL]),
        ("unresolved", [UNKNOWN, "Thanks"]),
        ("left_midway", ["Where is my order?", "never mind", "thanks"]),
        ("handed_off", [WARRANTY, "Thanks", "talk to a person", "thanks"]),
        ("handed_off", ["转人工", "算了"]),
        ("staff_confirmed", ["转人工", "已经解决了"]),
        ("small_talk", ["/start", "hello", "thanks"]),
    ],
)
async def test_resolved_means_that_the_customer_said_so(tmp_path, ending, said):
    async with talking_to_demo(tmp_path) as chat:
        last = None
        for each in said:
            last = await (chat.say(each) if isinstance(each, str) else chat.press(last.buttons[each]))
        report = await report_of(chat)

    assert +Counter(report.endings) == {ending: 1}
    assert (report.volume.turns, report.bot_first_reply_ms.count) == (len(said), 1)


async def test_tiers_count_the_turns_that_were_routed(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        for text in (WARRANTY, WARRANTY, "/help"):
            await chat.say(text)
        tiers = (await report_of(chat)).tiers

    assert (sum(tiers.values()), tiers["cache"]) == (2, 1)


async def test_a_ticket_from_start_to_rating_reaches_the_staff_channel_in_next_weeks_digest(tmp_path):
    async with staffed(tmp_path, "telegram", "slack") as (chat, customer, staff):
        await open_ticket(customer, staff)
        await staff.say("Lin here")
        await customer.sees("Lin here")
        await chat.dispatcher.until_idle()
        await staff.say("!close")
        await customer.press(await customer.sees("closed this case"), 4)
        await customer.sees("Thank you")
        report = await report_of(chat)
        assert (+Counter(report.endings), report.channels) == ({"staff_confirmed": 1}, {"telegram": 1})

        chat.clock.skip(hours=-1)
        skip_to_next_tuesday(chat)
        assert (await post_digest(job_context_of(chat))).startswith("Posted")
        await chat.dispatcher.resume()
        digest = (await staff.sees("the week of"))["text"]

    assert "Went to staff: 100%" in digest
    assert "Staff's help: 5.0 out of 5" in digest


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "Conversations: 2 (the week before: 1)"),
        ("zh-Hans", "会话数：2（前一周：1）"),
        ("zh-Hant", "對話數：2（前一週：1）"),
    ],
)
async def test_a_week_is_posted_once_to_each_staff_chat_in_their_language(tmp_path, language, expected):
    async with talking_to_demo(tmp_path) as chat:
        for users in (["ann"], ["ann", "bo"]):
            skip_to_next_tuesday(chat)
            for user in users:
                await chat.say(UNKNOWN, user)
        chat.clock.skip(days=10)  # missed until Friday
        job_context = job_context_of(chat, {"slack": "C1", "telegram": "-1", "web": ""}, language=language)
        results = [
            *await asyncio.gather(post_digest(job_context), post_digest(job_context)),
            await post_digest(job_context),
        ]
        posts = await chat.store.outbox.of_turn("")

    assert sorted(result.endswith("posted already.") for result in results) == [False, True, True]
    assert [post.chat for post in posts if expected in post.message] == [post.chat for post in posts] == ["C1", "-1"]


async def test_nothing_is_posted_for_an_empty_week_with_no_channel_or_when_turned_off(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        skip_to_next_tuesday(chat)
        await chat.say(WARRANTY)
        assert "no conversations" in await post_digest(job_context_of(chat, {"slack": "C1"}))
        skip_to_next_tuesday(chat)
        assert "no staff channel" in await post_digest(job_context_of(chat, {"slack": ""}))
        assert "turned off" in await post_digest(job_context_of(chat, {"slack": "C1"}, weekly_digest=False))
        assert not await chat.store.outbox.of_turn("")
        assert (await post_digest(job_context_of(chat, {"slack": "C1"}))).startswith("Posted")


async def test_a_week_is_not_compared_with_one_that_retention_has_cut_short(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        for _ in range(2):
            skip_to_next_tuesday(chat)
            await chat.say(UNKNOWN)
        chat.clock.skip(days=7)
        settings = chat.desk.settings.model_copy(update={"retention": Retention(trace_days=10)})
        chat.desk = replace(chat.desk, settings=settings)
        await post_digest(job_context_of(chat, {"slack": "C1"}, language="en"))
        (post,) = await chat.store.outbox.of_turn("")
    assert "Conversations: 1" in post.message
    assert "the week before" not in post.message
