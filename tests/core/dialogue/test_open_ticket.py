from dataclasses import replace

import pytest

from core.handoff.staff_actions import Actor, ClaimTicket, CloseTicket, DecideApproval, StaffReply
from core.turn.pipeline import take_turn
from ops.jobs.job import JobContext
from ops.jobs.tickets import close_idle, remind_staff
from tests.support import demo
from tests.support.demo import talking_to_demo
from tests.support.library import library
from tests.support.model import ModelServer

LIN = Actor(id="console:lin", name="Lin")


@pytest.fixture
async def chat(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        yield chat


def with_settings(chat, **staff):
    settings = chat.desk.settings
    chat.desk = replace(chat.desk, settings=settings.model_copy(update={"staff": type(settings.staff)(**staff)}))


async def queued(chat):
    await chat.say("/human")
    return (await chat.store.tickets.queue())[0]


async def test_while_waiting_the_documents_answer_and_all_else_is_left_for_staff(chat):
    ticket = await queued(chat)
    first, second = await chat.say("hello"), await chat.say("thanks")
    assert (first.outcome, second.outcome, len(first.replies), len(second.replies)) == ("handoff", "handoff", 1, 0)
    assert "12" in (await chat.say("How long is the warranty?")).text
    assert "queue" in (await chat.say("/human")).text
    assert [each.id for each in await chat.store.tickets.queue()] == [ticket.id]


@pytest.mark.parametrize(
    "words", ["never mind, thanks", "I don't need a human anymore", "不用轉真人了", "问题已经解决了 谢谢", None]
)
async def test_a_customer_can_leave_the_queue_by_words_or_button(chat, words):
    notice = await chat.say("/human")
    await (chat.say(words) if words else chat.press(notice.buttons[0]))
    assert [ticket.closed_by for ticket in await chat.store.tickets.closed()] == ["customer"]


async def test_a_reply_being_written_when_staff_claim_is_dropped(chat, monkeypatch):
    ticket = await queued(chat)

    async def overtaken(*arguments):
        result = await take_turn(*arguments)
        await chat.dispatcher.staff_actions.act(LIN, StaffReply(ticket=ticket.id, text="Lin here"), key="once")
        return result

    monkeypatch.setattr(demo, "take_turn", overtaken)
    slow = demo.Chat(chat.desk, chat.store, chat.services, chat.clock)
    said = await slow.say("How long is the warranty?")
    assert (said.outcome, said.replies) == ("handoff", [])


async def test_a_reply_already_stored_when_staff_claim_is_not_sent(chat):
    ticket = await queued(chat)
    reply = chat.delivered[0].dropped_if_claimed(ticket.id)
    await chat.dispatcher.staff_actions.act(LIN, ClaimTicket(ticket=ticket.id))
    await chat.store.outbox.add_notice(reply, "late", chat.clock())
    chat.dispatcher.resume_conversation(chat.channel.inbound("ann"))
    await chat.dispatcher.until_idle()
    assert [row.status for row in await chat.store.outbox.of_turn("late")] == ["dropped"]


@pytest.mark.usefixtures("on_each_database")
async def test_a_decision_reaches_the_customer_of_a_claimed_ticket_which_cannot_close_before_it(chat):
    await chat.say("I want to return order 202600000201, I don't like it. Phone ends 2468")
    await chat.say("yes")
    [approval], act = await chat.store.tickets.pending_approvals(), chat.dispatcher.staff_actions.act
    await act(LIN, ClaimTicket(ticket=approval.ticket_id))
    assert await act(LIN, CloseTicket(ticket=approval.ticket_id)) == "approval_pending"
    await act(LIN, DecideApproval(do="reject", approval=approval.id))
    await chat.dispatcher.until_idle()
    assert "didn't approve" in chat.delivered[-1].text
    assert (await chat.store.tickets.get(approval.ticket_id)).records == ("202600000201",)


@pytest.mark.usefixtures("on_each_database")
async def test_staff_are_reminded_once_a_stage_and_an_idle_ticket_is_closed(chat):
    with_settings(chat)
    ticket, job_context = await queued(chat), JobContext(chat.store, lambda: chat.desk, chat.services)
    assert await remind_staff(job_context) == "Reminders: 0."
    chat.clock.skip(minutes=16)
    assert [await remind_staff(job_context), await remind_staff(job_context)] == ["Reminders: 1.", "Reminders: 0."]
    await chat.dispatcher.staff_actions.act(LIN, StaffReply(ticket=ticket.id, text="Sorry for the wait"))
    assert await close_idle(job_context) == "Closed: 0."
    chat.clock.skip(hours=25)
    assert await close_idle(job_context) == "Closed: 1."
    assert "12" in (await chat.say("How long is the warranty?")).text


async def test_on_a_holiday_the_customer_is_told_when_staff_are_back(chat):
    with_settings(chat, holidays=chat.clock().astimezone(chat.desk.settings.timezone).date())
    await chat.say("hello")
    assert "at 00:00 (UTC+8)" in (await chat.say("/human")).text


@pytest.mark.usefixtures("on_each_database")
async def test_only_the_customer_who_got_an_answer_can_mark_it(chat):
    answer = await chat.say("How long is the warranty?")
    await chat.press(answer.buttons[0], user="bob")
    assert await chat.store.ratings.of(answer.trace.trace_id) is None
    await chat.press(answer.buttons[1])
    assert (await chat.store.ratings.of(answer.trace.trace_id)).score == 0


async def test_built_in_words_spot_anger_on_a_desk_with_no_complaint_intent(chat):
    intents = {name: intent for name, intent in chat.desk.intents.items() if name != "complaint"}
    chat.desk = replace(chat.desk, intents=intents)
    await chat.say("This is absolutely unacceptable")
    assert [(each.reason, each.priority) for each in await chat.store.tickets.queue()] == [("anger", "high")]


async def test_an_intent_sends_its_tickets_to_its_team(chat):
    with_settings(chat, teams={"care": {"telegram": -100}})
    complaint = chat.desk.intents["complaint"].model_copy(update={"team": "care"})
    desk = replace(chat.desk, intents={**chat.desk.intents, "complaint": complaint})
    services = replace(chat.services, staff_chats={"slack": "CSTAFF", "telegram": ""})
    await demo.Chat(desk, chat.store, services, chat.clock).say("I want to make a complaint about your service")
    assert [(each.staff_channel, each.staff_chat) for each in await chat.store.tickets.queue()] == [
        ("telegram", "-100")
    ]


@pytest.mark.parametrize(("summary", "is_kept"), [("Wants 7 books.", True), ("Was promised 500 books.", False)])
async def test_a_models_summary_for_staff_may_hold_no_figure_of_its_own(tmp_path, summary, is_kept):
    async with ModelServer({"summary": summary}) as model, library(tmp_path, "- {reply: Sorry.}", env=model.env) as rig:
        await rig[0].say("go 7 books")
        assert ((await queued(rig[0])).summary == summary) == is_kept


@pytest.mark.parametrize(("mode", "promises"), [("auto", True), ("staff", False)])
@pytest.mark.parametrize(
    ("words", "promise"), [("a person please", "still answer"), ("转人工", "问我"), ("轉真人客服", "問我")]
)
async def test_out_of_hours_the_bot_offers_answers_only_if_it_may_give_them(chat, mode, promises, words, promise):
    with_settings(chat, holidays=chat.clock().astimezone(chat.desk.settings.timezone).date())
    said = await demo.Chat(chat.desk, chat.store, replace(chat.services, mode=mode), chat.clock).say(words)
    assert ("UTC+8" in said.text, promise in said.text) == (True, promises)


async def test_a_flows_note_reaches_staff_as_the_customer_wrote_it(tmp_path):
    async with library(tmp_path, "- {hand_off: fault, note: '{{ request }}'}") as (chat, _):
        await chat.say("go <b> *now*")
        assert [ticket.summary for ticket in await chat.store.tickets.queue()] == ["go <b> *now*"]


async def test_staff_who_are_only_mentioned_are_not_fetched(chat):
    texts = ("上周客服跟我讲过保修有多久", "Where is order 202600000101? Write to someone@example.com")
    assert [(await chat.say(text, text)).outcome for text in texts] == ["answered", "asked"]
