"""Customers and staff leaving gaps behind them, and the job that finds them."""

from core.handoff.staff_actions import Actor, ClaimTicket, CloseTicket, StaffNote, StaffReply
from ops.gaps.gap import ranked_gaps
from ops.jobs.catalogue import find_gaps
from ops.jobs.job import JobContext

MEI = Actor(id="console:mei", name="Mei")


async def look(chat, status="open"):
    await find_gaps(JobContext(chat.store, lambda: chat.desk, chat.services))
    return await ranked_gaps(chat.store.gaps, status)


async def staff_say(dispatcher, store, *replies, note="", close=False):
    """On the ticket that was opened last. Returns its ID."""
    ticket = max(await store.tickets.queue(), key=lambda each: each.opened_at).id
    acts = [ClaimTicket(ticket=ticket), *(StaffReply(ticket=ticket, text=text) for text in replies)]
    for act in (*acts, *[StaffNote(ticket=ticket, text=note)] * bool(note), *[CloseTicket(ticket=ticket)] * close):
        await dispatcher.staff_actions.act(MEI, act)
        await dispatcher.until_idle()
    return ticket
