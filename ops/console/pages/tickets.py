"""The page for the ticket queue, and for searching open and closed tickets."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from adapters.store.queries.ticket_search import (
    TicketFilter,
    UnansweredMessages,
    count_awaiting_answer,
    find_tickets,
    unanswered_messages,
)
from adapters.store.repositories.tickets import place_in_queue
from core.state.tickets import Ticket
from ops.console.page import Found, Lookup, Page, Tab
from ops.console.paging import PagedByTime, time_cursor
from ops.console.readers_voice import ReadersVoice
from ops.console.visit import Visit


class _Search(PagedByTime):
    show: Literal["open", "mine", "unclaimed", "closed", "all"] = "open"
    user: str | None = None
    text: str = Field(default="", max_length=200)
    limit: int = Field(default=50, ge=1, le=200)


async def _queue(visit: Visit) -> Found:
    asked, unanswered = visit.query(_Search), await unanswered_messages(visit.store.database, visit.staff)
    if asked.show == "closed" or asked.show == "all":
        wanted = TicketFilter(asked.show, asked.user, asked.text, asked.older_than)
        found = await find_tickets(visit.store.database, wanted, asked.limit + 1)
        tickets, cursor = asked.cut(found, lambda ticket: time_cursor(ticket.active_at, ticket.id))
    else:
        tickets, cursor = await _open_tickets(visit, asked), None
        tickets = sorted(tickets, key=lambda ticket: ticket.status != "waiting" and ticket.id not in unanswered)
    voice = ReadersVoice(visit.desk, visit.language)
    return {
        "tickets": [voice.titled(ticket) | _wait(ticket, unanswered.get(ticket.id)) for ticket in tickets],
        "approvals": await visit.store.tickets.pending_approvals(),
        "next": cursor,
    }


async def _open_tickets(visit: Visit, asked: _Search) -> Sequence[Ticket]:
    """Returns the whole queue, or the part of it that was asked for. It is never paged."""
    found = await find_tickets(visit.store.database, TicketFilter("open", asked.user, asked.text))
    if asked.show == "mine":
        found = list(filter(visit.actor.holds, found))
    elif asked.show == "unclaimed":
        found = [ticket for ticket in found if ticket.status == "waiting"]
    return sorted(found, key=place_in_queue)


def _wait(ticket: Ticket, messages: UnansweredMessages | None) -> dict[str, object]:
    """Says since when the customer has waited for staff's answer, if they do, and what they wrote last."""
    if not messages:
        return {"waiting_since": ticket.active_at if ticket.status == "waiting" else None, "unread": 0, "latest": ""}
    since = max(messages.since, ticket.opened_at)
    return {"waiting_since": since, "unread": messages.unread, "latest": messages.latest}


async def _awaiting_answer(visit: Visit) -> int:
    return await count_awaiting_answer(visit.store.database)


PAGE = Page(
    Tab("tickets", 10, "M4 13l2.5-8h11l2.5 8v6H4zh4.5l1.5 3h4l1.5-3H20", role="agent", badge=_awaiting_answer),
    lookups=[Lookup("read_queue", "/tickets", _queue, "tickets.html", query=_Search)],
)
