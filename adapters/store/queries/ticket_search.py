"""Searches tickets, and finds the ones whose customer waits for an answer."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Text, cast, exists, func, or_, select, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import Session, col

from adapters.store.db.database import Database
from adapters.store.repositories.tickets import IS_OPEN, tickets_where
from adapters.store.tables.staff import TicketLineRow, TicketReadRow, TicketRow
from core.state.tickets import Ticket
from core.text.folding import plain
from core.text.scripts import to_simplified, to_traditional

_staff_line = aliased(TicketLineRow)
_LAST_REPLY = (
    select(func.coalesce(func.max(_staff_line.id), 0))
    .where(col(_staff_line.ticket_id) == TicketLineRow.ticket_id, col(_staff_line.kind) == "staff")
    .correlate(TicketLineRow)
    .scalar_subquery()
)
_OF_TICKET = col(TicketLineRow.ticket_id) == TicketRow.id
_IS_UNANSWERED = (col(TicketLineRow.kind) == "customer") & (col(TicketLineRow.id) > _LAST_REPLY)


@dataclass(frozen=True)
class TicketFilter:
    state: Literal["open", "closed", "all"] = "all"
    user: str | None = None
    words: str = ""
    """Each word must be in the customer's name or ID, a record, the summary or the thread."""
    older_than: tuple[datetime, str] | None = None
    """The time of the last activity and the ID of the previous page's last ticket."""


class UnansweredMessages(NamedTuple):
    """What a customer has written since staff last replied."""

    since: datetime
    latest: str
    unread: int


async def find_tickets(database: Database, wanted: TicketFilter, most: int | None = None) -> list[Ticket]:
    """Returns the matching tickets, most recently active first."""
    conditions = [_mentions(word) for word in wanted.words.split()]
    if wanted.state != "all":
        conditions.append(IS_OPEN if wanted.state == "open" else ~IS_OPEN)
    if wanted.user:
        conditions.append(col(TicketRow.user_id) == wanted.user)
    if wanted.older_than:
        conditions.append(tuple_(col(TicketRow.active_at), col(TicketRow.id)) < wanted.older_than)
    return await database.read(lambda session: tickets_where(session.connection(), *conditions, most=most))


async def ticket_of_turn(database: Database, user: str, trace_id: str) -> Ticket | None:
    """Returns the latest ticket whose thread shows this turn."""
    shown = exists().where(_OF_TICKET, col(TicketLineRow.trace_id) == trace_id)
    theirs = col(TicketRow.user_id) == user
    found = await database.read(lambda session: tickets_where(session.connection(), theirs, shown, most=1))
    return next(iter(found), None)


async def unanswered_messages(database: Database, account: str) -> dict[str, UnansweredMessages]:
    """Returns them by the ID of each open ticket that has any. `unread` counts those that `account` has not seen."""
    line, ticket_id, latest = col(TicketLineRow.id), col(TicketLineRow.ticket_id), aliased(TicketLineRow)
    marks = (col(TicketReadRow.ticket_id) == ticket_id) & (col(TicketReadRow.account) == account)
    totals = (
        select(
            ticket_id,
            func.min(col(TicketLineRow.at)).label("since"),
            func.max(line).label("last"),
            func.count().filter(line > func.coalesce(col(TicketReadRow.line), 0)).label("unread"),
        )
        .outerjoin(TicketReadRow, marks)
        .where(ticket_id.in_(select(col(TicketRow.id)).where(IS_OPEN)), _IS_UNANSWERED)
        .group_by(ticket_id)
        .subquery()
    )
    query = select(totals.c.ticket_id, totals.c.since, col(latest.text), totals.c.unread)
    query = query.join(latest, col(latest.id) == totals.c.last)

    def read(session: Session) -> dict[str, UnansweredMessages]:
        return {row[0]: UnansweredMessages._make(row[1:]) for row in session.connection().execute(query)}

    return await database.read(read)


async def count_awaiting_answer(database: Database) -> int:
    """Counts the tickets that nobody has claimed, or whose customer wrote last."""
    awaits = (col(TicketRow.status) == "waiting") | exists().where(_OF_TICKET, _IS_UNANSWERED)
    query = select(func.count()).select_from(TicketRow).where(IS_OPEN, awaits)
    return await database.read(lambda session: session.scalar(query) or 0)


def _mentions(word: str) -> ColumnElement[bool]:
    """Matches the word in any case and either Chinese script. Threads are stored as written, so each form is tried."""
    forms = {word, to_simplified(plain(word)), to_traditional(plain(word))} - {""}
    columns = [col(each) for each in (TicketRow.id, TicketRow.user_id, TicketRow.user_name, TicketRow.summary)]
    about = [each.icontains(form, autoescape=True) for each in columns for form in forms]
    records = [cast(TicketRow.records, Text).icontains(form, autoescape=True) for form in forms if form.isprintable()]
    said = or_(*(col(TicketLineRow.text).icontains(form, autoescape=True) for form in forms))
    return or_(*about, *records, exists().where(_OF_TICKET, col(TicketLineRow.kind) != "event", said))
