import asyncio
from contextlib import suppress
from dataclasses import replace

import pytest
from sqlalchemy import text

from adapters import backoff
from adapters.dispatch import typing_indicator
from core.state.conversation import Topic
from tests.support.dispatching import echo, message, running
from tests.support.waiting import until


class Held:
    """A turn that stalls on the texts that begin with `hold`, until released."""

    def __init__(self):
        self.begun, self.release = [], asyncio.Event()

    async def __call__(self, asked, *rest):
        self.begun.append(asked.text)
        if asked.text.startswith("hold"):
            await self.release.wait()
        return await echo(asked, *rest)


async def test_a_slow_conversation_keeps_its_order_and_holds_up_no_other(tmp_path):
    async with running(tmp_path, turn := Held()) as rig:
        await rig.dispatcher.accept([message("hold")])
        await until(lambda: turn.begun)
        await rig.dispatcher.accept([message("my"), message("order"), message("", press="yes"), message("hi", "2")])
        await until(lambda: rig.channel.texts("2"))
        assert rig.channel.texts() == []
        turn.release.set()
        await rig.dispatcher.until_idle()
    assert rig.channel.texts() == ["re: hold", "re: my\norder", "re: "]


async def test_state_carries_from_turn_to_turn_across_a_restart(tmp_path):
    seen = []

    async def remember(asked, conversation, *rest):
        seen.append(conversation.topic and conversation.topic.question)
        topic = Topic(question=asked.text, message=asked.text, document="hours.md")
        return await echo(asked, conversation.model_copy(update={"topic": topic}), *rest)

    for words in ("first", "second"):
        async with running(tmp_path, remember) as rig:
            await rig.answer(message(words))
    assert seen == [None, "first"]


async def test_unreadable_state_starts_afresh(tmp_path):
    async with running(tmp_path) as rig:
        await rig.answer(message("one"))
        await rig.store.database.write(lambda session: session.exec(text("UPDATE conversations SET state = '['")))
        await rig.answer(message("two"))
    assert rig.channel.texts() == ["re: one", "re: two"]


@pytest.mark.parametrize(("settings", "settle"), [("limits: {wait_for_more_seconds: 1}", 0), ("{}", 1)])
async def test_a_turn_waits_for_more_when_the_desk_or_the_message_asks(tmp_path, settings, settle):
    (tmp_path / "desk.yaml").write_text(settings)
    async with running(tmp_path) as rig:
        await rig.dispatcher.accept([message("one", settle_seconds=settle)])
        await asyncio.sleep(0.05)
        await rig.answer(message("two"))
    assert rig.channel.texts() == ["re: one\ntwo"]


async def test_a_message_is_answered_even_if_the_request_that_brought_it_is_dropped(tmp_path):
    async with running(tmp_path) as rig:
        request = asyncio.create_task(rig.dispatcher.accept([message("hi")]))
        await asyncio.sleep(0)
        request.cancel()
        with suppress(asyncio.CancelledError):
            await request
        await until(rig.channel.texts)
    assert rig.channel.texts() == ["re: hi"]


async def test_a_turn_that_fails_once_is_answered_on_the_second_try(tmp_path):
    faults = [ValueError()]

    async def flaky(*given):
        if faults:
            raise faults.pop()
        return await echo(*given)

    async with running(tmp_path, flaky) as rig:
        await rig.answer(message("hi"))
    assert rig.channel.texts() == ["re: hi"]


@pytest.mark.parametrize("how", ["raises", "hangs"])
async def test_a_message_that_keeps_crashing_is_set_aside_and_its_neighbours_are_answered(tmp_path, how):
    (tmp_path / "desk.yaml").write_text("limits: {turn_seconds: 0.02}")

    async def fragile(asked, *rest):
        if "poison" in asked.text:
            await asyncio.sleep(999 * (how == "hangs"))
            raise KeyError("secret detail")
        return await echo(asked, *rest)

    async with running(tmp_path, fragile) as rig:
        await rig.answer(message("before"), poison := message("poison"), message("after"))
        trace = await rig.store.turns.answering(poison)
        assert [alert.kind for alert in await rig.store.alerts.latest()] == ["set_aside"]
    assert (trace.outcome, trace.input) == ("error", "poison")
    assert rig.channel.texts() == ["re: before", trace.reply, "re: after"]
    assert "secret detail" not in trace.reply


async def test_messages_under_way_at_three_crashes_still_get_their_answers(tmp_path):
    async with running(tmp_path) as rig:
        await rig.store.inbox.accept([message("hold", chat) for chat in "123"])
    for _ in range(3):
        async with running(tmp_path, turn := Held()):
            await until(lambda: turn.begun)
    async with running(tmp_path) as rig:
        await rig.dispatcher.until_idle()
    assert [rig.channel.texts(chat) for chat in "123"] == [["re: hold"]] * 3


async def test_a_turn_is_not_lost_or_doubled_when_its_commit_fails(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(backoff, "_FIRST_SECONDS", 0.01)
    async with running(tmp_path) as rig:
        full = "CREATE TRIGGER no_room BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
        await rig.store.database.write(lambda session: session.exec(text(full)))
        await rig.dispatcher.accept([message("hi")])
        await until(lambda: caplog.text.count("will be tried again") >= 5)
        await rig.store.database.write(lambda session: session.exec(text("DROP TRIGGER no_room")))
        await rig.dispatcher.until_idle()
        assert (await rig.store.conversations.backlog("test/1", 1)).version == 1
    assert rig.channel.texts() == ["re: hi"]


async def test_a_slow_turn_keeps_typing_and_gives_notice_once(tmp_path, monkeypatch):
    monkeypatch.setattr(typing_indicator, "_RENEW_SECONDS", 0.02)
    (tmp_path / "desk.yaml").write_text("limits: {slow_notice_seconds: 0.05}")
    async with running(tmp_path, turn := Held()) as rig:
        await rig.answer(message("quick", "2"))
        await rig.dispatcher.accept([slow := message("hold")])
        await until(lambda: len(rig.channel.typing) >= 3 and rig.channel.texts())
        turn.release.set()
        await rig.dispatcher.until_idle()
        trace = await rig.store.turns.answering(slow)
        assert [reply.text for reply in await rig.services.records.replies(trace.trace_id)] == ["re: hold"]
    assert rig.channel.texts("2") == ["re: quick"]
    assert rig.channel.texts()[1:] == ["re: hold"]


async def test_a_turn_may_say_nothing(tmp_path):
    async def mute(*given):
        return replace(await echo(*given), replies=())

    async with running(tmp_path, mute) as rig:
        await rig.answer(asked := message("hi"))
        assert (await rig.store.turns.answering(asked)).input == "hi"
    assert rig.channel.tries == rig.channel.typing == []


async def test_work_left_on_a_channel_that_is_not_attached_is_left_alone(tmp_path):
    async with running(tmp_path) as rig:
        await rig.store.inbox.accept([message("not mine", channel="terminal"), message("mine")])
    async with running(tmp_path, turn := Held()) as rig:
        await rig.dispatcher.until_idle()
    assert turn.begun == ["mine"]


async def test_closing_finishes_the_turns_under_way_and_delivers_them(tmp_path):
    async with running(tmp_path, turn := Held()) as rig:
        await rig.dispatcher.accept([message("hold")])
        asyncio.get_running_loop().call_later(0.05, turn.release.set)
        await rig.dispatcher.close(grace_seconds=30)
    assert rig.channel.texts() == ["re: hold"]
