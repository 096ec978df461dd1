"""The single entry point for everything that staff do to a ticket, from a staff chat or the console."""

import asyncio
from collections.abc import Callable

from sqlmodel import Session

from adapters.store.store import Store
from core.base.clock import Clock
from core.desk.desk import DeskFiles
from core.handoff.staff_actions import ActionRefusal, Actor, DecideApproval, StaffAction, TicketEditor
from core.handoff.staff_posts import StaffFormatter
from core.state.tickets import TicketChange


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
        tickets, voice, now = self._store.tickets, self.voice, self._clock()

        def write(session: Session) -> TicketChange | ActionRefusal | None:
            connection = session.connection()
            ticket_id = (
                tickets.ticket_id_of(connection, act.approval) if isinstance(act, DecideApproval) else act.ticket
            )
            if not (ticket := tickets.find(connection, ticket_id or "")):
                return "unknown"
            result = TicketEditor(
                voice, ticket, tickets.approvals_of(connection, ticket.id), actor, now, in_thread
            ).carry_out(act)
            details = [act.approval] if isinstance(act, DecideApproval) else []
            details += [f"refused: {result}"] if isinstance(result, str) else []
            if not self._store.audit.add(connection, actor, act.do, ticket.id, now, " ".join(details), key):
                return None
            if isinstance(result, TicketChange):
                tickets.apply(connection, result, now)
            return result

        result = await asyncio.shield(self._store.database.write(write, urgent=True))
        if isinstance(result, TicketChange):
            self._wake(result)
            return None
        return result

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
