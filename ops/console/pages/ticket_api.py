"""The API through which another helpdesk replies to a ticket and closes it."""

from pydantic import Field, NonNegativeInt

from core.base.schema import Frozen
from core.handoff.staff_actions import CloseTicket, StaffReply
from core.state.tickets import Status
from ops.console.page import Operation, Page
from ops.console.visit import Refusal, Visit


class TicketAct(Frozen):
    """`take_over` takes the ticket from whoever holds it. With `seen`, the number of the ticket's lines that the sender
    has read, a newer message stops the act.
    """

    take_over: bool = False
    seen: NonNegativeInt | None = None


class TicketReply(TicketAct):
    text: str = Field(max_length=10_000, pattern=r"\S")


class TicketState(Frozen):
    id: str
    status: Status
    claimed_by: str | None


async def _reply(visit: Visit, asked: TicketReply, key: str | None) -> TicketState:
    return await _act(visit, StaffReply(ticket=visit.request.match_info["id"], **dict(asked)), key)


async def _close(visit: Visit, asked: TicketAct, key: str | None) -> TicketState:
    return await _act(visit, CloseTicket(ticket=visit.request.match_info["id"], **dict(asked)), key)


async def _act(visit: Visit, action: StaffReply | CloseTicket, key: str | None) -> TicketState:
    refusal = await visit.backstage.dispatcher.staff_actions.act(visit.actor, action, key=key)
    if not (ticket := await visit.store.tickets.get(action.ticket)):
        raise Refusal(404, "tickets.unknown")
    if refusal:
        raise Refusal(409, f"ticket_api.{refusal}", holder=ticket.claimed_by)
    return TicketState(id=ticket.id, status=ticket.status, claimed_by=ticket.claimed_by)


PAGE = Page(
    operations=[
        Operation("reply_to_ticket", "/tickets/{id}/reply", TicketReply, TicketState, _reply, role="agent"),
        Operation("close_ticket", "/tickets/{id}/close", TicketAct, TicketState, _close, role="agent"),
    ]
)
