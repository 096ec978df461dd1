"""The single entry point for everything that staff do to a ticket, from a staff chat, the console or the API."""

import asyncio
from collections.abc import Callable

from sqlmodel import Session, select

from adapters.store.store import Store
from adapters.store.tables.accounts import AccountRow
from core.base.clock import Clock
from core.desk.desk import DeskFiles
from core.handoff.staff_actions import (
    ActionRefusal,
    Actor,
    AssignTicket,
    DecideApproval,
    ReleaseTicket,
    ReopenTicket,
    StaffAction,
)
from core.handoff.staff_posts import StaffFormatter
from core.handoff.ticket_editor import TicketEditor
from core.state.tickets import Ticket, TicketChange

_WAITING_MESSAGES = 100


class StaffActions:
    def __init__(
        self,
        store: Store,
        desk: Callable[[], DeskFiles],
        clock: Clock,
        wake: Callable[[TicketChange], None] = lambda _: None,
    ) -> None:
        """Without `wake`, the messages that an action queues wait for the next sweep of a serving process."""
        self._store, self._desk, self._clock, self._wake = store, desk, clock, wake

    @property
    def voice(self) -> StaffFormatter:
        return StaffFormatter(self._desk())

    async def act(
        self, actor: Actor, act: StaffAction, *, key: str | None = None, in_thread: bool = False
    ) -> ActionRefusal | None:
        """Stores the action, its audit entry and the messages that it sends in one transaction.

        It returns the reason if the action is refused, and does nothing if `key` was used before. The caller must have
        checked that `actor` is staff.
        """
        tickets, audit, voice, now = self._store.tickets, self._store.audit, self.voice, self._clock()

        def write(session: Session) -> TicketChange | ActionRefusal | None:
            connection = session.connection()
            ticket_id = (
                tickets.ticket_id_of(connection, act.approval) if isinstance(act, DecideApproval) else act.ticket
            )
            if not (thread := tickets.find_for_change(connection, ticket_id or "")):
                return "unknown"
            if key and audit.has_key(connection, key):
                return None
            editor = TicketEditor(voice, thread.ticket, thread.lines, thread.approvals, actor, now, in_thread)
            result = self._obstacle(session, act, thread.ticket) or editor.carry_out(act)
            # A refused form may be sent again, but a chat message that is delivered again must not get a second try.
            used_key = key if in_thread or isinstance(result, TicketChange) else None
            if not audit.add(connection, actor, act.do, thread.ticket.id, now, _details(act, result), used_key):
                return None
            if isinstance(result, TicketChange):
                tickets.apply(connection, result, now)
            return result

        result = await asyncio.shield(self._store.database.write(write, urgent=True))
        if isinstance(result, TicketChange):
            self._wake(result)
            return None
        return result

    async def release_all(self, actor: Actor, holder: Actor) -> None:
        """Puts every ticket of `holder` back in the queue."""
        for ticket in filter(holder.holds, await self._store.tickets.queue()):
            await self.act(actor, ReleaseTicket(ticket=ticket.id, take_over=True))

    async def tell(self, ticket_id: str, key: str, *, reminders: int | None = None, **values: object) -> None:
        """Adds a system line to a ticket. A reminder passes its number in `reminders`, so it is added only once."""
        tickets, voice, now = self._store.tickets, self.voice, self._clock()

        def write(session: Session) -> TicketChange | None:
            ticket = tickets.find(session.connection(), ticket_id)
            if not ticket or (reminders and ticket.reminders >= reminders):
                return None
            lines = (voice.event(now, key, **values),)
            posts = (post.model_copy(update={"loud": bool(reminders)}) for post in voice.relay(ticket, lines))
            after = ticket.but(reminders=reminders or ticket.reminders)
            change = TicketChange(before=ticket, after=after, lines=lines, posts=tuple(posts))
            tickets.apply(session.connection(), change, now)
            return change

        if change := await self._store.database.write(write):
            self._wake(change)

    def _obstacle(self, session: Session, act: StaffAction, ticket: Ticket) -> ActionRefusal | None:
        """Returns what stands in the action's way outside the ticket itself."""
        connection = session.connection()
        if isinstance(act, AssignTicket) and act.account not in session.scalars(select(AccountRow.name)).all():
            return "no_account"
        if isinstance(act, ReopenTicket) and ticket.status == "closed":
            others = self._store.tickets.open_for(connection, ticket.user_id)
            if any(other.conversation == ticket.conversation for other in others):
                return "newer_ticket"
            # A message that is still being answered may open a ticket of its own, and a conversation never has two.
            waiting = self._store.inbox.waiting_in(connection, ticket.conversation, _WAITING_MESSAGES)
            if any(not entry.message.from_staff for entry in waiting):
                return "moved"
        return None


def _details(act: StaffAction, result: TicketChange | ActionRefusal) -> str:
    """Returns the detail of an action's audit entry."""
    details = [act.approval] if isinstance(act, DecideApproval) else []
    if isinstance(result, str):
        details.append(f"refused: {result}")
    elif isinstance(act, AssignTicket):
        details.append(f"holder={act.account}")
    elif act.take_over and result.before and result.before.claimed_by:
        details.append(f"taken_from={result.before.claimed_by}")
    return " ".join(details)
