import asyncio
from datetime import timedelta

import pytest

from core.handoff.staff_actions import (
    Actor,
    ClaimTicket,
    CloseTicket,
    DecideApproval,
    ReleaseTicket,
    ReopenTicket,
    StaffReply,
)
from tests.support.demo import talking_to_demo

LIN, KAI = Actor.of_account("lin"), Actor.of_account("kai")


@pytest.fixture
async def chat(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        yield chat


async def act(chat, actor, action):
    refusal = await chat.dispatcher.staff_actions.act(actor, action)
    await chat.dispatcher.until_idle()
    return refusal


async def open_thread(chat):
    return await chat.store.tickets.thread((await chat.store.tickets.queue())[0].id)


@pytest.mark.usefixtures("on_each_database")
async def test_a_ticket_changes_hands_is_reopened_and_the_customer_is_told_each_time(chat):
    await chat.say("/human")
    ticket = (await open_thread(chat)).ticket.id
    claims = await asyncio.gather(*(act(chat, actor, ClaimTicket(ticket=ticket)) for actor in (LIN, KAI)))
    assert claims == [None, "held"]
    assert await act(chat, Actor(id="telegram:9", name="lin"), CloseTicket(ticket=ticket)) == "held"
    seen = len((await open_thread(chat)).lines)
    await chat.say("Wait, one more thing")
    assert await act(chat, LIN, CloseTicket(ticket=ticket, seen=seen)) == "moved"
    assert await act(chat, Actor(id="api:lin", name="lin"), ReleaseTicket(ticket=ticket)) is None
    assert "Another member" in chat.delivered[-1].text
    assert "12" in (await chat.say("How long is the warranty?")).text

    for action, told in [(ClaimTicket, "with you now"), (CloseTicket, "closed this"), (ReopenTicket, "reopened")]:
        assert await act(chat, KAI, action(ticket=ticket)) is None
        assert told in chat.delivered[-1].text
    assert (await chat.say("How long is the warranty?")).replies == []
    assert await act(chat, LIN, CloseTicket(ticket=ticket, take_over=True)) is None
    assert "closed this" in chat.delivered[-1].text

    await chat.say("/human")
    assert await act(chat, LIN, ReopenTicket(ticket=ticket)) == "newer_ticket"


async def test_a_thread_has_true_times_words_records_and_subject(chat):
    await chat.say("/human")
    await act(chat, LIN, CloseTicket(ticket=(await open_thread(chat)).ticket.id))
    await chat.say("Could you please tell me how long the warranty is on your laptops?")
    chat.clock.skip(minutes=5)
    await chat.say("talk to a person")
    await chat.say("Where is 202600000101? Phone ends 1357")

    thread = await open_thread(chat)
    asked = [line for line in thread.lines if line.kind == "customer"]
    assert [line.text[:5] for line in asked] == ["Could", "talk ", "Where"]
    assert asked[1].at - asked[0].at >= timedelta(minutes=5)
    assert (thread.ticket.summary, thread.ticket.records) == ("talk to a person", ("202600000101",))


async def test_the_subject_is_the_question_whose_answer_did_not_help(chat):
    answer = await chat.say("How long is the warranty?")
    await chat.press((await chat.press(answer.buttons[-1])).buttons[0])
    assert (await open_thread(chat)).ticket.summary == "How long is the warranty?"


async def test_a_reason_for_rejecting_is_passed_on_as_written_and_a_released_ticket_awaits_a_person(chat):
    await chat.say("I want to return order 202600000201, I don't like it. Phone ends 2468")
    await chat.say("yes")
    [approval] = await chat.store.tickets.pending_approvals()
    await act(chat, LIN, StaffReply(ticket=approval.ticket_id, text="Checking"))
    await act(chat, KAI, DecideApproval(do="reject", approval=approval.id, reason="It has a fake invoice."))
    assert chat.delivered[-1].text.endswith("Their reason: It has a fake invoice.")
    await act(chat, LIN, ReleaseTicket(ticket=approval.ticket_id))
    assert "in the queue" in (await chat.say("hello")).text
