import asyncio
import random
from datetime import timedelta

import pytest

from tests.support.commands import chat as chat_command
from tests.support.commands import started_chat
from tests.support.demo import talking_to_demo, write
from tests.support.library import FILES, flow, library
from tests.support.tools import back_end, hang

PAYING = "- {call: pay, with: {sum: count}}"


async def test_a_change_always_asks_and_a_double_tap_makes_it_once(tmp_path):
    async with library(tmp_path, PAYING) as (chat, api):
        asked = await chat.say("go 7 books")
        assert (asked.outcome, "sum: 7" in asked.text, api.requests) == ("confirm", True, [])
        assert [(await chat.press(asked.buttons[0])).outcome for _ in range(2)] == ["done", "answered"]
    assert api.bodies == [{"sum": 7}]


async def test_a_yes_is_bound_to_its_user_and_its_arguments(tmp_path):
    async with library(tmp_path, PAYING) as (chat, api):
        first = await chat.say("go 7 books")
        await chat.press(first.buttons[0], user="bob")
        await chat.say("sorry, 8 books")
        await chat.press(first.buttons[0])
        assert api.bodies == []
        await chat.say("yes")
    assert api.bodies == [{"sum": 8}]


async def test_a_yes_lapses(tmp_path):
    async with library(tmp_path, PAYING) as (chat, api):
        await chat.say("go 7 books")
        chat.clock.skip(minutes=11)
        late = await chat.say("yes")
        assert (late.outcome, "lapsed" in late.text, api.bodies) == ("confirm", True, [])
        assert (await chat.say("yes")).outcome == "done"


@pytest.mark.usefixtures("on_each_database")
async def test_a_yes_counts_if_it_was_stored_after_the_question_went_out_whatever_the_clock_says(tmp_path):
    async with library(tmp_path, PAYING) as (chat, api):
        request, pause, yes = (chat.channel.inbound("ann", text=text) for text in ("go 7 books", "", "yes"))
        pause = pause.model_copy(update={"command": "help"})  # A command keeps the other two from being merged.
        await chat.store.inbox.accept([request, pause])
        yes = yes.model_copy(update={"received_at": chat.clock() + timedelta(seconds=30)})
        await chat.store.inbox.accept([yes])
        early = await chat.send(yes)
        assert (early.outcome, "before my question" in early.text, api.bodies) == ("confirm", True, [])
        chat.clock.skip(seconds=-30)
        assert (await chat.say("yes")).outcome == "done"


@pytest.mark.parametrize(
    "text",
    [
        "confirm?",
        "how do I confirm",
        "yes but not today",
        "ok, what does it cost?",
        "确认一下 这个要钱吗",
        "不确认",
        "好不好",
        "先等等",
    ],
)
async def test_what_only_sounds_like_a_yes_changes_nothing(tmp_path, text):
    async with library(tmp_path, PAYING) as (chat, api):
        await chat.say("go 7 books")
        await chat.say(text)
    assert api.bodies == []


@pytest.mark.parametrize("text", ["Yes!", "ok thanks", "sure, go ahead", "嗯嗯", "沒問題", "確認", "好的，谢谢", "係"])
async def test_a_yes_is_heard_in_the_ways_that_people_say_it(tmp_path, text):
    async with library(tmp_path, PAYING) as (chat, _):
        await chat.say("go 7 books")
        assert (await chat.say(text)).outcome == "done"


async def test_above_the_limit_the_yes_goes_to_staff_once(tmp_path):
    async with library(tmp_path, PAYING) as (chat, api):
        outcomes = [(await chat.say(text)).outcome for text in ("go 101 books", "yes", "go 101 books")]
        assert outcomes == ["confirm", "handoff", "handoff"]
        assert (len(await chat.store.tickets.pending_approvals()), api.bodies) == (1, [])


async def test_after_an_unclear_outcome_no_success_is_claimed(tmp_path):
    async with library(tmp_path, PAYING) as (chat, api):
        api.usual = hang
        await chat.say("go 7 books")
        said = await chat.say("yes")
    assert (said.outcome, "can't tell whether" in said.text, len(api.bodies)) == ("handoff", True, 1)


async def test_kill_9_in_the_middle_of_a_change_finishes_it_under_the_same_key(tmp_path):
    tools = FILES["tools/api.yaml"].replace("seconds: 0.5", "idempotent: true")
    steps = "- {when: news.paid, reply: Already paid., end: true}\n" + PAYING
    async with back_end() as api:
        write(tmp_path, FILES | flow(steps) | {"tools/api.yaml": tools, ".env": f"API={api.url}"})
        api.script = [(200, {"paid": False})] * 2 + [hang]
        api.usual = (200, {"paid": True})
        async with started_chat(tmp_path, {"user": "a", "text": "go 7 books"}, {"user": "a", "text": "yes"}):
            while len(api.requests) < 3:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        await chat_command(tmp_path, {"user": "a", "text": "hello"})
    keys = [request.headers["Idempotency-Key"] for request in api.requests if request.path == "/pay"]
    assert (len(keys), len(set(keys))) == (2, 1)


@pytest.mark.parametrize("seed", range(4))
async def test_in_any_order_of_messages_each_change_follows_its_own_question_and_a_yes(tmp_path, seed):
    moves = ["go", "go 7 books", "8 books", "yes", "yes", "no", "never mind", "hello", "what is a kite?", "old button"]
    choose, buttons, last = random.Random(seed).choice, [], None
    async with library(tmp_path, PAYING) as (chat, api):
        for _ in range(40):
            move, before = choose(moves), len(api.bodies)
            chat.clock.skip(minutes=choose([0.1, 0.1, 0.1, 11]))
            said = await (chat.press(choose(buttons)) if move == "old button" and buttons else chat.say(move))
            if len(api.bodies) > before:
                assert move in ("yes", "old button")
                assert f"sum: {api.bodies[-1]['sum']}" in last.text
            assert len(api.bodies) - before == (said.outcome == "done")
            assert said.outcome != "error"
            buttons += said.buttons[:2] if said.outcome == "confirm" else []
            last = said
            if said.outcome == "handoff":
                break


async def test_the_guard_may_block_the_wording_of_a_change_but_not_the_news_of_it(tmp_path):
    files = {"desk.yaml": FILES["desk.yaml"] + "\nguard: {banned_words: casino}"}
    async with library(tmp_path, "- {call: pay, with: {sum: count}, done: 'Paid to {{ result.to }}.'}", files) as (
        chat,
        api,
    ):
        api.usual = (200, {"to": "the casino"})
        await chat.say("go 7 books")
        said = await chat.say("yes")
    assert (said.outcome, said.text) == ("done", "That's done.")


async def test_a_change_that_awaits_a_yes_is_not_replaced_in_silence(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        await chat.say("Cancel order 202600000102, my phone ends in 1357")
        switched = await chat.say("I need to change the delivery address")
        assert "ask again if you still need it" in switched.text
        again = await chat.press(switched.buttons[-1])
    assert (again.outcome, "Shall I cancel it" in again.text) == ("confirm", True)
