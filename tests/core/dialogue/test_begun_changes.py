import asyncio
import random
from dataclasses import replace

import pytest

from core.desk.tools.errors import ToolFailed
from core.handoff.staff_actions import Actor, ClaimTicket, DecideApproval
from core.state.ports import LedgerEntry
from core.turn.pipeline import take_turn
from tests.support import demo
from tests.support.library import FILES, library
from tests.support.tools import hang

LIN = Actor(id="console:lin", name="Lin")
TWO_PAYMENTS = """
- {call: pay, with: {sum: count}, done: Paid.}
- {call: pay, with: {sum: count + 1}, done: Paid again., when: count == 8}
"""
KILL_POINTS = [
    ("before", "ledger", "begin"),
    ("after", "ledger", "begin"),
    ("before", "ledger", "settle"),
    ("after", "ledger", "settle"),
    ("before", "conversations", "commit"),
]
FOLLOWING = ["no wait", "never mind", "yes", "sorry, 9 books", "hello", "/human", "no"]
MEANWHILE = ["nothing", "nothing", "claimed", "staff mode", "set aside", "flow removed", "an hour passes"]


async def killed_at(chat, point, monkeypatch, start):
    """Stops the dispatcher for good at one point of a turn, so that nothing after it is stored."""
    when, repository, method = point
    owner, reached = getattr(chat.store, repository), asyncio.Event()
    original = getattr(owner, method)

    async def fatal(*arguments):
        if when == "after":
            await original(*arguments)
        reached.set()
        await asyncio.Future()

    with monkeypatch.context() as patch:
        patch.setattr(owner, method, fatal)
        await start()
        await reached.wait()
        await chat.dispatcher.close(grace_seconds=0)


async def crash_and_restart(first, user, dice, monkeypatch):
    """Plays one customer's confirmed change with a kill in it. Returns whether it was begun, and the later replies."""
    chat = demo.Chat(first.desk, first.store, first.services, first.clock)
    point, meanwhile, count = dice.choice(KILL_POINTS), dice.choice(MEANWHILE), dice.choice([7, 8, 101])
    if meanwhile == "claimed":
        await chat.say("/human", user)
    await chat.say(f"go {count} books", user)
    yes = chat.channel.inbound(user, text="yes")
    if count > 100:
        await chat.send(yes)
        approval = (await chat.store.tickets.pending_approvals())[-1]
        approve = DecideApproval(do="approve", approval=approval.id)
        await killed_at(chat, point, monkeypatch, lambda: chat.dispatcher.staff_actions.act(LIN, approve))
    else:
        await killed_at(chat, point, monkeypatch, lambda: chat.dispatcher.accept([yes]))
    waiting = (await chat.store.conversations.backlog(yes.conversation, 1)).waiting
    await chat.store.inbox.accept(
        [chat.channel.inbound(user, text=text) for text in dice.sample(FOLLOWING, dice.randrange(3))]
    )
    if meanwhile == "set aside":
        await chat.store.inbox.set_strikes(waiting, 4)
    chat.clock.skip(hours=meanwhile == "an hour passes")
    desk = replace(chat.desk, flows={}, intents={}) if meanwhile == "flow removed" else chat.desk
    services = replace(chat.services, mode="staff" if meanwhile == "staff mode" else "auto")
    chat = demo.Chat(desk, chat.store, services, chat.clock)
    for ticket in await chat.store.tickets.queue() if meanwhile == "claimed" else ():
        if ticket.user_id == yes.user:
            await chat.dispatcher.staff_actions.act(LIN, ClaimTicket(ticket=ticket.id))
    chat.dispatcher.resume_conversation(yes)
    await chat.dispatcher.until_idle()
    return point != KILL_POINTS[0], [reply.text for reply in chat.delivered], (point, meanwhile, count)


@pytest.mark.parametrize("idempotent", [True, False])
async def test_wherever_a_kill_falls_and_whatever_follows_a_begun_change_is_reported_first(
    tmp_path, monkeypatch, idempotent
):
    tools = FILES["tools/api.yaml"].replace("seconds: 0.5", f"idempotent: {idempotent}")
    async with library(tmp_path, TWO_PAYMENTS, {"tools/api.yaml": tools}) as (chat, api):
        for seed in range(20):
            api.requests.clear()
            dice = random.Random(f"{seed} {idempotent}")
            was_begun, replies, case = await crash_and_restart(chat, f"u{seed}", dice, monkeypatch)
            keys = [request.headers["Idempotency-Key"] for request in api.requests]
            assert len(set(keys) if idempotent else keys) <= 1, case
            says_done = any(words in replies[0] for words in ("Paid.", "has been made")) if replies else False
            says_unclear = bool(replies) and "can't tell whether" in replies[0]
            assert not says_done or keys, (case, replies)
            if was_begun or keys:
                assert says_done != says_unclear, (case, replies)
                assert not any(words in replies[0] for words in ("try again", "leave that")), (case, replies)
            if says_unclear:
                tickets = await chat.store.tickets.queue()
                assert "unclear_outcome" in [each.reason for each in tickets if each.user_id.endswith(f":u{seed}")], (
                    case
                )


async def test_a_turn_that_runs_out_of_time_after_its_change_still_reports_it(tmp_path):
    files = {"desk.yaml": FILES["desk.yaml"] + "\nlimits: {turn_seconds: 2}"}
    async with library(tmp_path, TWO_PAYMENTS + "- {call: news}", files) as (chat, api):
        api.script = [(200, {}), hang]
        await chat.say("go 7 books")
        made = await chat.say("yes")
    assert (made.text.startswith("Paid.\n\nA change that you confirmed"), "try again" in made.text) == (True, False)


async def test_a_stalled_process_and_its_successor_never_disagree_on_whether_a_change_was_begun(tmp_path, monkeypatch):
    async with library(tmp_path, TWO_PAYMENTS) as (chat, _):

        def entry(key, trace_id):
            return LedgerEntry(
                key=key, user="terminal:ann", tool="pay", fingerprint="", trace_id=trace_id, begun_at=chat.clock()
            )

        async def overtaken(*arguments):
            result = await take_turn(*arguments)
            await chat.store.ledger.begin(entry("stalled", result.trace.trace_id))
            return result

        await chat.say("go 7 books")
        monkeypatch.setattr(demo, "take_turn", overtaken)
        said = await demo.Chat(chat.desk, chat.store, chat.services, chat.clock).say("no")
        assert ("can't tell whether" in said.text, "leave that" in said.text) == (True, False)
        with pytest.raises(ToolFailed, match="already answered"):
            await chat.store.ledger.begin(entry("too late", said.trace.trace_id))
