"""Stores tickets with their threads and approvals."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, insert, select, update
from sqlmodel import col

from adapters.store.db.database import Database
from adapters.store.repositories.events import add_ticket_events
from adapters.store.repositories.inbox import InboxStore
from adapters.store.repositories.outbox import ChatKey, OutboxStore
from adapters.store.tables.staff import ApprovalRow, TicketLineRow, TicketReadRow, TicketRow
from core.base.ids import TraceId, UserId
from core.base.labels import PRIORITIES
from core.base.messages import Address
from core.state.tickets import Approval, Ticket, TicketChange, TicketLine

IS_OPEN = col(TicketRow.status).in_(("waiting", "claimed"))
_LINE_COLUMNS = [getattr(TicketLineRow, name) for name in TicketLine.model_fields]


@dataclass(frozen=True)
class TicketThread:
    ticket: Ticket
    lines: list[TicketLine]
    approvals: list[Approval]


class TicketStore:
    def __init__(self, database: Database, inbox: InboxStore, outbox: OutboxStore) -> None:
        self._database, self._inbox, self._outbox = database, inbox, outbox
        approval = database.upsert(ApprovalRow)
        decision = {name: approval.excluded[name] for name in ("status", "decided_by", "decided_at")}
        self._put_approval = approval.on_conflict_do_update(index_elements=["id"], set_=decision)

    def apply(self, connection: Connection, change: TicketChange, now: datetime, turn: TraceId | None = None) -> None:
        """Stores a ticket change, writing only the fields that differ. Posts without a turn use the ticket's ID."""
        ticket, fields = change.after, change.after.model_dump()
        if change.before is None:
            connection.execute(insert(TicketRow), fields)
        elif changed := {name: fields[name] for name, old in change.before.model_dump().items() if fields[name] != old}:
            connection.execute(update(TicketRow).filter_by(id=ticket.id).values(changed))
        owner = {"ticket_id": ticket.id, "user_id": ticket.user_id}
        for line in change.lines:
            connection.execute(insert(TicketLineRow), owner | line.model_dump())
        for approval in change.approvals:
            connection.execute(self._put_approval, approval.model_dump())
        self._outbox.add(connection, change.posts, "staff", turn or TraceId(ticket.id), now)
        for event in change.events:
            self._inbox.add(connection, event)
        add_ticket_events(connection, change, now)

    def find(self, connection: Connection, ticket_id: str) -> Ticket | None:
        return next(iter(tickets_where(connection, col(TicketRow.id) == ticket_id)), None)

    def find_for_change(self, connection: Connection, ticket_id: str) -> TicketThread | None:
        """Returns the thread and locks its ticket until the transaction ends, so that two staff can't both claim it."""
        connection.execute(select(col(TicketRow.id)).filter_by(id=ticket_id).with_for_update())
        return self._thread(connection, ticket_id)

    def open_for(self, connection: Connection, user: UserId) -> list[Ticket]:
        return tickets_where(connection, (col(TicketRow.user_id) == user) & IS_OPEN)

    def approvals_of(self, connection: Connection, ticket_id: str) -> list[Approval]:
        return _approvals(connection, col(ApprovalRow.ticket_id) == ticket_id)

    def ticket_id_of(self, connection: Connection, approval: str) -> str | None:
        return connection.scalar(select(col(ApprovalRow.ticket_id)).filter_by(id=approval))

    async def get(self, ticket_id: str) -> Ticket | None:
        return await self._database.read(lambda session: self.find(session.connection(), ticket_id))

    async def thread(self, ticket_id: str) -> TicketThread | None:
        return await self._database.read(lambda session: self._thread(session.connection(), ticket_id))

    async def queue(self) -> list[Ticket]:
        return sorted(await self._where(IS_OPEN), key=place_in_queue)

    async def closed(self, most: int = 50) -> list[Ticket]:
        return await self._where(col(TicketRow.status) == "closed", most=most)

    async def since(self, start: datetime) -> list[Ticket]:
        return await self._where(col(TicketRow.opened_at) >= start)

    async def in_thread(self, where: Address) -> Ticket | None:
        found = await self._where(_in_chat(ChatKey.of(where)) & (col(TicketRow.staff_thread) == (where.thread or "")))
        return next(iter(found), None)

    async def is_opening_thread(self, chat: ChatKey) -> bool:
        """Returns whether an open ticket in this staff chat has no thread ID stored yet."""
        return bool(await self._where(_in_chat(chat) & col(TicketRow.staff_thread).is_(None) & IS_OPEN, most=1))

    async def staff_chats(self) -> set[ChatKey]:
        """Returns the staff chats that hold the thread of an open ticket."""
        return {ChatKey(t.staff_channel, t.staff_chat) for t in await self.queue() if t.staff_channel and t.staff_chat}

    async def pending_approvals(self) -> list[Approval]:
        pending = col(ApprovalRow.status) == "pending"
        return await self._database.read(lambda session: _approvals(session.connection(), pending))

    async def mark_read(self, thread: TicketThread, account: str) -> None:
        """Records that the account has seen these lines. A live page polls, so nothing is written if it had already."""
        mark, line = {"ticket_id": thread.ticket.id, "account": account}, col(TicketLineRow.id)
        seen = select(line).filter_by(ticket_id=thread.ticket.id).order_by(line).limit(len(thread.lines)).subquery()
        query = select(func.max(seen.c.id), select(col(TicketReadRow.line)).filter_by(**mark).scalar_subquery())
        last, marked = await self._database.read(lambda session: session.connection().execute(query).one())
        if last and last != marked:
            put = self._database.upsert(TicketReadRow).values(**mark, line=last)
            put = put.on_conflict_do_update(index_elements=list(mark), set_={"line": last})
            await self._database.write(lambda session: session.connection().execute(put).close())

    async def set_thread(self, ticket_id: str, thread: str | None) -> None:
        change = update(TicketRow).filter_by(id=ticket_id).values(staff_thread=thread)
        await self._database.write(lambda session: session.connection().execute(change).close())

    async def move(self, old: ChatKey, new: ChatKey) -> None:
        change = update(TicketRow).where(_in_chat(old)).values(staff_chat=new.chat)
        await self._database.write(lambda session: session.connection().execute(change).close())

    def _thread(self, connection: Connection, ticket_id: str) -> TicketThread | None:
        if not (ticket := self.find(connection, ticket_id)):
            return None
        query = select(*_LINE_COLUMNS).filter_by(ticket_id=ticket_id).order_by(col(TicketLineRow.id))
        lines = [TicketLine.model_validate(dict(row)) for row in connection.execute(query).mappings()]
        return TicketThread(ticket, lines, self.approvals_of(connection, ticket_id))

    async def _where(self, condition: ColumnElement[bool], most: int | None = None) -> list[Ticket]:
        return await self._database.read(lambda session: tickets_where(session.connection(), condition, most=most))


def place_in_queue(ticket: Ticket) -> tuple[bool, int, datetime]:
    """Orders tickets: unclaimed ones first, then by priority, then longest wait first."""
    return ticket.status != "waiting", -PRIORITIES.index(ticket.priority), ticket.opened_at


def _in_chat(chat: ChatKey) -> ColumnElement[bool]:
    return (col(TicketRow.staff_channel) == chat.channel) & (col(TicketRow.staff_chat) == chat.chat)


def tickets_where(connection: Connection, *conditions: ColumnElement[bool], most: int | None = None) -> list[Ticket]:
    """Returns the matching tickets, most recently active first."""
    order = col(TicketRow.active_at).desc(), col(TicketRow.id).desc()
    query = select(TicketRow).where(*conditions).order_by(*order).limit(most)
    return [Ticket.model_validate(dict(row)) for row in connection.execute(query).mappings()]


def _approvals(connection: Connection, condition: ColumnElement[bool]) -> list[Approval]:
    query = select(ApprovalRow).where(condition).order_by(col(ApprovalRow.asked_at))
    return [Approval.model_validate(dict(row)) for row in connection.execute(query).mappings()]
