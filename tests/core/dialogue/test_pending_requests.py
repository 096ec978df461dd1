from dataclasses import replace

import pytest

from adapters.store.maintenance.user_data import UserData
from core.handoff.staff_actions import Actor, ClaimTicket, DecideApproval
from tests.support import demo
from tests.support.library import FILES, library
from tests.support.tools import hang

LIN = Actor(id="console:lin", name="Lin")
STEPS = """
- {call: loans, when: count == 1}
- {reply: Two loans., when: count == 1, end: true}
- {call: pay, with: {sum: count}, done: Paid.}
"""
PROTECTED = {
    "desk.yaml": FILES["desk.yaml"] + "\nidentity: {record: card, proof: pin, verify: check}",
    "flows/values.yaml": FILES["flows/values.yaml"] + "  pin: {type: code, pattern: '\\d{4}', cues: pin, ask: 'PIN?'}",
    "tools/api.yaml": FILES["tools/api.yaml"].replace("{sum: number}", "{sum: number, card: text}")
    + """check:
  description: Checks a PIN.
  risk: read
  arguments: {card: text, pin: text}
  http: {url: "{{ env.API }}/check", take: "true"}
""",
}


@pytest.fixture
async def desk(tmp_path):
    async with library(tmp_path, STEPS, PROTECTED) as (chat, api):
        yield chat, api


def payments(api):
    return sum(request.path == "/pay" for request in api.requests)


async def requested(chat, user="ann", card="11112222"):
    """Returns the approval, and the reply that says it is pending."""
    await chat.say(f"go 101 books card {card} pin 7311", user)
    said = await chat.say("yes", user)
    return (await chat.store.tickets.pending_approvals())[-1], said


async def decide(chat, approval, do="approve"):
    refusal = await chat.dispatcher.staff_actions.act(LIN, DecideApproval(do=do, approval=approval.id))
    await swept(chat)
    return refusal


async def swept(chat):
    for _ in range(3):
        await chat.dispatcher.until_idle()
        await chat.dispatcher.resume()
    await chat.dispatcher.until_idle()


def last_to(chat, user):
    return [reply.text for reply in chat.delivered if reply.address.chat == user][-1]


async def thread_of(chat, approval):
    thread = await chat.store.tickets.thread(approval.ticket_id)
    return (
        thread.ticket.status,
        thread.approvals[0].status,
        " ".join(line.text for line in thread.lines if line.kind == "event"),
    )


async def test_a_request_is_withdrawn_in_words_or_by_button_whoever_has_the_conversation(desk):
    chat, api = desk
    for number, how in enumerate(["words", "auto", "staff", "drafts", "claimed"]):
        approval, said = await requested(chat, how, f"1111222{number}")
        if how == "claimed":
            await chat.dispatcher.staff_actions.act(LIN, ClaimTicket(ticket=approval.ticket_id))
            await chat.dispatcher.until_idle()
        now = demo.Chat(
            chat.desk,
            chat.store,
            replace(chat.services, mode=how if how in ("staff", "drafts") else "auto"),
            chat.clock,
        )
        await (now.say("never mind", how) if how == "words" else now.press(said.buttons[0], how))
        assert f"(go 1111222{number}) has been withdrawn" in last_to(now, how)
        status, decision, events = await thread_of(chat, approval)
        assert (status, decision, "withdrew" in events) == (
            "claimed" if how == "claimed" else "closed",
            "withdrawn",
            True,
        )
        assert await decide(chat, approval) == "withdrawn"
    assert payments(api) == 0


async def test_a_withdrawal_that_came_first_holds_although_staff_approve_before_it_is_read(desk):
    chat, api = desk
    approval, said = await requested(chat)
    await chat.store.inbox.accept([chat.channel.inbound("ann", press=said.buttons[0].id)])
    assert await decide(chat, approval) is None
    _, decision, events = await thread_of(chat, approval)
    assert (decision, "changed nothing" in events, payments(api)) == ("withdrawn", True, 0)
    assert "has been withdrawn" in last_to(chat, "ann")
    assert "nothing to withdraw" in (await chat.press(said.buttons[0])).text


async def test_of_two_requests_the_customer_picks_the_one_to_withdraw(desk):
    chat, _ = desk
    (first, _), _ = await requested(chat), await requested(chat, card="33334444")
    asked = await chat.say("never mind")
    assert [button.label for button in asked.buttons] == ["go 11112222", "go 33334444"]
    await chat.press(asked.buttons[1])
    assert [each.id for each in await chat.store.tickets.pending_approvals()] == [first.id]
    assert (await thread_of(chat, first))[0] == "waiting"


async def test_only_those_who_proved_a_record_hear_of_its_pending_request(desk):
    chat, _ = desk
    await requested(chat)
    assert "still waiting" in (await chat.say("go 1 books card 11112222")).text
    assert "still waiting" in (await chat.say("is there any news?")).text
    assert "waiting" not in (await chat.say("go 1 books card 33334444 pin 7311")).text
    assert "waiting" not in (await chat.say("go 1 books card 11112222", "bob")).text
    assert "another chat" in (await chat.say("7311", "bob")).text


@pytest.mark.usefixtures("on_each_database")
async def test_the_same_request_from_a_second_chat_joins_the_first_and_both_hear_how_it_ends(tmp_path):
    endings = {
        "approve": "carried out",
        "reject": "didn't approve",
        "withdraw": "been withdrawn",
        "erase": "been withdrawn",
    }
    async with library(tmp_path, STEPS, PROTECTED) as (chat, api):
        for number, (ending, news) in enumerate(endings.items()):
            approval, _ = await requested(chat, card=f"1111222{number}")
            joined = await chat.say(f"go 101 books card 1111222{number} pin 7311", "bob")
            assert ("already with" in joined.text, len(await chat.store.tickets.pending_approvals())) == (True, 1)
            if ending == "withdraw":
                await chat.press(joined.buttons[0], "bob")
            elif ending == "erase":
                await UserData(chat.store).erase(approval.user_id, LIN, "Erased.", chat.clock())
            else:
                await decide(chat, approval, ending)
            await swept(chat)
            assert (news in last_to(chat, "bob"), await chat.store.tickets.pending_approvals()) == (True, [])
        assert payments(api) == 1


async def test_an_approved_change_that_fails_or_is_unclear_says_so_on_its_own_ticket(desk):
    chat, api = desk
    cases = {
        "fault": ((403, {}), "waiting", "failed", "couldn't complete"),
        "refusal": ((409, {}), "closed", "failed", "nothing has changed"),
        "silence": (hang, "waiting", "unclear", "can't tell whether"),
    }
    for number, (user, (answer, status, decision, news)) in enumerate(cases.items()):
        approval, _ = await requested(chat, user, f"1111222{number}")
        api.script = [answer]
        await decide(chat, approval)
        *state, events = await thread_of(chat, approval)
        assert (*state, "was approved, but" in events) == (status, decision, True)
        assert (news in last_to(chat, user), "try again" in last_to(chat, user)) == (True, False)
