"""Customers and staff leaving gaps behind them, and the job that finds them."""

from core.staff.acts import Actor, Claim, Close, Note, Reply
from ops.gaps.gap import ranked
from ops.jobs.gaps import find_gaps
from ops.jobs.job import Workshop

MEI = Actor(id="console:mei", name="Mei")


async def look(chat, status="open"):
    await find_gaps(Workshop(chat.store, lambda: chat.desk, chat.services))
    return await ranked(chat.store.gaps, status)


async def staff_say(dispatcher, store, *replies, note="", close=False):
    """On the ticket that was opened last. Returns its ID."""
    ticket = max(await store.tickets.queue(), key=lambda each: each.opened_at).id
    acts = [Claim(ticket=ticket), *(Reply(ticket=ticket, text=text) for text in replies)]
    for act in (*acts, *[Note(ticket=ticket, text=note)] * bool(note), *[Close(ticket=ticket)] * close):
        await dispatcher.staffroom.act(MEI, act)
        await dispatcher.until_idle()
    return ticket
