"""The one way in for whatever staff do to a ticket."""

import asyncio
from collections.abc import Callable

from sqlmodel import Session

from adapters.store.store import Store
from core.clock import Clock
from core.desk.desk import DeskFiles
from core.staff.acting import Acting
from core.staff.acts import Act, Actor, Decide, Refusal
from core.staff.posts import StaffVoice
from core.staff.tickets import TicketChange


class Staffroom:
    def __init__(
        self,
        store: Store,
        desk: Callable[[], DeskFiles],
        clock: Clock,
        wake: Callable[[TicketChange], None] = lambda _: None,
    ) -> None:
        """Without `wake`, what an act queues waits for the next sweep of whichever process serves."""
        self._store, self._desk, self._clock, self._wake = store, desk, clock, wake

    @property
    def voice(self) -> StaffVoice:
        return StaffVoice(self._desk())

    async def act(self, actor: Actor, act: Act, *, key: str | None = None, in_thread: bool = False) -> Refusal | None:
        """Stores the act, its audit entry and all that it sends, together. Under a `key` seen before it does nothing.

        The caller vouches that `actor` is staff.
        """
        tickets, voice, now = self._store.tickets, self.voice, self._clock()

        def write(session: Session) -> TicketChange | Refusal | None:
            connection = session.connection()
            ticket_id = tickets.ticket_id_of(connection, act.approval) if isinstance(act, Decide) else act.ticket
            if not (ticket := tickets.find(connection, ticket_id or "")):
                return "unknown"
            result = Acting(
                voice, ticket, tickets.approvals_of(connection, ticket.id), actor, now, in_thread
            ).carry_out(act)
            details = [act.approval] if isinstance(act, Decide) else []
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
        """Adds a line of the desk's own to a ticket. A reminder gives its number, and so is made only once."""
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
