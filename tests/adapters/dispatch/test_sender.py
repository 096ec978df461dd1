import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import text

from adapters import backoff
from adapters.channel import ChatMoved, OutcomeUnknown, RateLimit, RetryLater, Undeliverable
from adapters.dispatch.sender import IN_FLIGHT
from core.base.clock import system_clock
from tests.support.dispatching import ScriptedChannel, echo, message, running
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def quick_backoff(monkeypatch):
    monkeypatch.setattr(backoff, "_FIRST_SECONDS", 0.002)


def press(words, chat="1"):
    """Never merged with its neighbours."""
    return message(words, chat, press="button")


async def test_retry_after_is_honoured_and_the_chat_keeps_its_order(tmp_path):
    async with running(tmp_path) as rig:
        rig.channel.faults["1"] = [None, RetryLater("429", 0.2)]
        await rig.answer(press("a|b"), press("c"))
    assert rig.channel.texts() == ["re: a", "b", "re: c"]
    refused, again = rig.channel.tries[1:3]
    assert again.at - refused.at >= 0.2
    assert again.attempt == refused.attempt != rig.channel.tries[0].attempt


async def test_waiting_chats_hold_no_slot_and_do_not_delay_a_stop(tmp_path):
    async with running(tmp_path) as rig:
        for chat in range(IN_FLIGHT + 5):
            rig.channel.faults[f"w{chat}"] = [RetryLater("429", 999)]
        await rig.dispatcher.accept([message("hi", chat) for chat in rig.channel.faults])
        await until(lambda: len(rig.channel.tries) == IN_FLIGHT + 5)
        await rig.dispatcher.accept([message("hi")])
        await until(rig.channel.texts)
        await rig.dispatcher.close(grace_seconds=999)
    async with running(tmp_path) as rig:
        await rig.dispatcher.close(grace_seconds=999)
        assert len(await rig.store.outbox.undelivered(["test"])) == IN_FLIGHT + 5
    assert rig.channel.tries == [], "the wait outlives a restart"


async def test_a_crash_repeats_only_the_sends_in_flight_and_marks_them_unclear(tmp_path):
    async with running(tmp_path) as first:
        first.channel.gate.clear()
        await first.dispatcher.accept([message("hi", str(chat)) for chat in range(50)])
        await until(lambda: len(first.channel.tries) >= IN_FLIGHT)
        await asyncio.sleep(0.1)
    assert len(first.channel.tries) == IN_FLIGHT
    async with running(tmp_path) as second:
        await second.dispatcher.until_idle()
    assert sorted(int(made.chat) for made in second.channel.sent) == list(range(50))
    unclear = {made.attempt.id for made in second.channel.sent if made.attempt.unclear_since}
    assert unclear >= {made.attempt.id for made in first.channel.tries}


async def test_a_restart_goes_on_from_the_part_that_was_not_sent(tmp_path):
    async with running(tmp_path) as rig:
        rig.channel.faults["1"] = [None, RetryLater("429", 999)]
        await rig.dispatcher.accept([message("a|b|c")])
        await rig.dispatcher.close(grace_seconds=30)
    async with running(tmp_path, clock=lambda: system_clock() + timedelta(hours=1)) as rig:
        await rig.dispatcher.until_idle()
    assert rig.channel.texts() == ["b", "c"]


async def test_after_an_unknown_outcome_the_channel_is_told_to_look_first(tmp_path):
    async with running(tmp_path) as rig:
        rig.channel.faults["1"] = [OutcomeUnknown(), RetryLater("503")]
        await rig.answer(message("a|b"))
    first, second, third, next_part = (made.attempt.unclear_since for made in rig.channel.tries)
    assert first is next_part is None
    assert second == third is not None


@pytest.mark.parametrize("faults", [[Undeliverable("blocked")], [ChatMoved("1")], [TypeError("bug")] * 3])
async def test_what_cannot_be_delivered_raises_an_alert_and_blocks_nothing(tmp_path, faults):
    async with running(tmp_path) as rig:
        rig.channel.faults["1"] = list(faults)
        await rig.answer(press("lost"), press("next"))
        assert [(row.kind, row.subject) for row in await rig.store.alerts.latest()] == [("undelivered", "test/1")]
    assert rig.channel.texts() == ["re: next"]


async def test_a_reply_that_cannot_be_rendered_blocks_nothing(tmp_path):
    class Fussy(ScriptedChannel):
        def render(self, outbound):
            return [{"text": outbound.text.encode("ascii").decode()}]

    async with running(tmp_path, channel=Fussy()) as rig:
        await rig.answer(press("好"), press("next"))
        assert [row.kind for row in await rig.store.alerts.latest()] == ["undelivered"]
    assert rig.channel.texts() == ["re: next"]


async def test_an_outage_raises_an_alert_and_loses_nothing(tmp_path):
    async with running(tmp_path) as rig:
        rig.channel.faults["1"] = [RetryLater("502")] * 7
        await rig.answer(message("hi"))
        assert [row.kind for row in await rig.store.alerts.latest()] == ["delivery_delayed"]
    assert rig.channel.texts() == ["re: hi"]


async def test_a_reply_refused_for_over_a_day_is_given_up(tmp_path):
    channel = ScriptedChannel()
    channel.faults["1"] = [RetryLater("502")] * 99

    def clock():
        return system_clock() + timedelta(days=len(channel.tries))

    async with running(tmp_path, channel=channel, clock=clock) as rig:
        await rig.answer(message("hi"))
        assert [row.kind for row in await rig.store.alerts.latest()] == ["undelivered"]
    assert channel.sent == []


async def test_replies_follow_a_chat_that_moved(tmp_path):
    async with running(tmp_path) as rig:
        rig.channel.faults["1"] = [ChatMoved("-1001")] * 9
        await rig.answer(press("a"), press("b"))
    assert rig.channel.texts("-1001") == ["re: a", "re: b"]


async def test_every_pace_holds_in_every_window(tmp_path):
    channel = ScriptedChannel(lambda address: [RateLimit("all", 4, 0.05), RateLimit(address.chat, 1, 0.06)])
    async with running(tmp_path, channel=channel) as rig:
        await rig.answer(*(message("a|b|c", chat) for chat in "123456"))

    def shortest_span(sends, count):
        return min(later.at - earlier.at for earlier, later in zip(sends, sends[count:], strict=False))

    assert len(channel.sent) == 18
    assert shortest_span(channel.sent, 4) >= 0.05
    assert shortest_span([made for made in channel.sent if made.chat == "3"], 1) >= 0.06


async def test_a_send_is_not_repeated_because_recording_it_failed(tmp_path, caplog):
    async with running(tmp_path) as rig:
        full = "CREATE TRIGGER no_room BEFORE UPDATE ON outbox BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
        await rig.store.database.write(lambda session: session.exec(text(full)))
        await rig.dispatcher.accept([message("hi")])
        await until(lambda: caplog.text.count("will be tried again") >= 3)
        await rig.store.database.write(lambda session: session.exec(text("DROP TRIGGER no_room")))
        await rig.dispatcher.until_idle()
    assert rig.channel.texts() == ["re: hi"]


async def test_an_answer_that_overtakes_the_sent_mark_still_finds_when_its_question_went_out(tmp_path):
    async def ask_for_a_yes(*given):
        result = await echo(*given)
        return replace(result, replies=[reply.model_copy(update={"asks_consent": True}) for reply in result.replies])

    async with running(tmp_path, ask_for_a_yes) as rig:
        rig.channel.gate.clear()
        await rig.dispatcher.accept([asked := message("shall I?")])
        await until(lambda: rig.channel.tries)
        await rig.dispatcher.accept([answer := message("yes")])
        trace = await rig.store.turns.answering(asked)
        assert [await rig.services.records.was_sent_before(trace.trace_id, each) for each in (asked, answer)] == [
            False,
            True,
        ]


async def test_a_question_has_not_been_sent_while_its_last_part_is_refused(tmp_path):
    async with running(tmp_path) as rig:
        rig.channel.faults["1"] = [None, RetryLater("429", 999)]
        await rig.dispatcher.accept([asked := message("the facts|shall I?")])
        await rig.dispatcher.close(grace_seconds=30)
        trace = await rig.store.turns.answering(asked)
        await rig.store.inbox.accept([answer := message("yes")])
        assert not await rig.services.records.was_sent_before(trace.trace_id, answer)
