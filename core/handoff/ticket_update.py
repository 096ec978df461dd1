"""Builds a turn's update to the conversation's ticket, including the posts that staff see."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from core.base.messages import Attachment, Inbound, StaffEvent
from core.handoff.staff_posts import StaffFormatter
from core.state.tickets import Ticket, TicketChange, TicketLine
from core.state.turn import Turn
from core.tracing.trace import Trace


async def list_proved_records(turn: Turn) -> None:
    """Adds to the open ticket the records that the customer has proved since it was opened."""
    if not (turn.case.found and (ticket := turn.case.open_ticket)) or turn.message.from_staff:
        return
    now = turn.services.clock()
    proved = await turn.services.tool_services.identities.open_records(turn.message.user, now)
    if new := [record for record in proved if record not in ticket.records]:
        turn.case.ticket = ticket.but(records=(*ticket.records, *new))
        turn.case.events.append(StaffFormatter(turn.desk).event(now, "staff_proved", records=new))


def ticket_change(turn: Turn, trace: Trace) -> TicketChange | None:
    """Returns the update, if any. Call it before this turn is added to the conversation's recent exchanges."""
    case, formatter, event = turn.case, StaffFormatter(turn.desk), turn.message.from_staff
    if not (ticket := case.ticket) or (event and not (event.approval or event.message or case.events)):
        return None
    lines = [*_lines_of_turn(turn, trace), *case.events, *_quoted_turn(turn, trace.at)]
    before = case.found if case.found and case.found.id == ticket.id else None
    if before:
        posts = formatter.relay(ticket, [line for line in lines if line.kind != "bot" or trace.outcome != "handoff"])
    else:
        lines = [*_earlier_lines(turn, trace.at), *lines]
        posts = formatter.card(ticket, lines, case.memories)
    return TicketChange(
        before=before,
        after=ticket.but(active_at=trace.at, language=turn.language),
        lines=tuple(lines),
        approvals=tuple(case.approvals),
        events=tuple(_advice_event(turn, ticket)),
        posts=(*posts, *(post for approval in case.approvals for post in formatter.approval(ticket, approval))),
    )


def _advice_event(turn: Turn, ticket: Ticket) -> Iterator[Inbound]:
    """Yields the event that starts a turn for the debates that this one has left, so that no reply waits for them."""
    if turn.case.approvals and any(task.advice for task in turn.conversation.parked):
        yield Inbound(
            key=f"advice/{turn.recorder.trace_id}",
            address=ticket.address,
            user=ticket.user_id,
            received_at=turn.services.clock(),
            from_staff=StaffEvent(kind="advice", ticket=ticket.id),
        )


def _lines_of_turn(turn: Turn, trace: Trace) -> Iterator[TicketLine]:
    message = turn.message
    if not (message.from_staff or turn.case.rating):
        text = trace.input if message.press or message.command else message.text
        files = _tagged_attachments(turn, message.attachments)
        yield TicketLine(
            at=trace.at,
            kind="customer",
            text=text,
            author=message.user_name,
            attachments=files,
            trace_id=trace.trace_id,
        )
    if message.recent_count > turn.desk.settings.limits.messages_per_minute:
        yield StaffFormatter(turn.desk).event(trace.at, "staff_flood")
    if trace.reply:
        yield TicketLine(at=trace.at, kind="bot", text=trace.reply, trace_id=trace.trace_id)


def _quoted_turn(turn: Turn, now: datetime) -> Iterator[TicketLine]:
    """Yields a link to the turn whose footer the customer has pasted, once."""
    quoted, turn.conversation.quoted_turn = turn.conversation.quoted_turn, None
    if quoted:
        yield StaffFormatter(turn.desk).event(now, "staff_quoted", id=quoted).model_copy(update={"trace_id": quoted})


def _earlier_lines(turn: Turn, now: datetime) -> Iterator[TicketLine]:
    for exchange in turn.conversation.recent:
        files = _tagged_attachments(turn, exchange.attachments)
        text = exchange.customer.removeprefix(" ".join(f"[{item.kind}]" for item in files)).strip()
        at = exchange.at or now
        if exchange.origin != "staff":
            yield TicketLine(at=at, kind="customer", text=text, author=turn.message.user_name, attachments=files)
        yield TicketLine(at=at, kind="bot", text=exchange.desk, trace_id=exchange.trace_id)


def _tagged_attachments(turn: Turn, attachments: Sequence[Attachment]) -> tuple[Attachment, ...]:
    return tuple(item.held_by(turn.message.address.channel) for item in attachments)
