"""The jobs that remind staff of unanswered tickets, close idle tickets and post alerts."""

from datetime import timedelta

from adapters.staff.staffroom import Staffroom
from core.messages import Address, Outbound
from core.staff.acts import DESK, Close
from core.staff.posts import StaffVoice, staff_at_work
from core.text.masking import mask
from ops.jobs.job import Workshop

_REMINDERS_AFTER = (1, 4, 16)
"""The waits after which reminders are sent, in multiples of `staff.first_reply_minutes`."""
_REPEAT_ALERTS_AFTER = timedelta(hours=1)
_ALERTS_AT_ONCE = 5


async def remind_staff(workshop: Workshop) -> str:
    """Reminds staff of tickets that have no first reply, but only during working hours.

    For a ticket that was opened out of hours, the wait starts when staff are next at work.
    """
    desk, now = workshop.desk(), workshop.services.clock()
    allowed, reminded = timedelta(minutes=desk.settings.staff.first_reply_minutes), 0
    for ticket in await workshop.store.tickets.queue() if staff_at_work(desk, now) == now else ():
        due = sum(now - staff_at_work(desk, ticket.opened_at) >= allowed * times for times in _REMINDERS_AFTER)
        if not ticket.first_reply_at and due > ticket.reminders:
            minutes = (now - ticket.opened_at) // timedelta(minutes=1)
            await _staffroom(workshop).tell(ticket.id, "staff_overdue", reminders=due, minutes=minutes)
            reminded += 1
    return f"Reminders: {reminded}."


async def close_idle(workshop: Workshop) -> str:
    staff, now, tickets = workshop.desk().settings.staff, workshop.services.clock(), workshop.store.tickets
    allowed = {
        "claimed": timedelta(hours=staff.close_idle_hours),
        "waiting": timedelta(days=staff.close_unclaimed_days),
    }
    undecided = {approval.ticket_id for approval in await tickets.pending_approvals()}
    idle = [t for t in await tickets.queue() if now - t.active_at >= allowed[t.status] and t.id not in undecided]
    for ticket in idle:
        await _staffroom(workshop).act(DESK, Close(ticket=ticket.id))
    return f"Closed: {len(idle)}."


async def post_alerts(workshop: Workshop) -> str:
    chats = [(channel, chat) for channel, chat in workshop.services.staff_chats.items() if chat]
    store, now, voice = workshop.store, workshop.services.clock(), StaffVoice(workshop.desk())
    alerts = await store.alerts.take_unposted(now, _REPEAT_ALERTS_AFTER, _ALERTS_AT_ONCE) if chats else ()
    for alert in alerts:
        text = voice.say(
            "staff_alert", kind=alert.kind, subject=mask(alert.subject), count=alert.count, text=mask(alert.text)
        )
        for channel, chat in chats:
            address, footer = (
                Address(channel=channel, chat=chat, private=False),
                f"ID: {alert.trace_id}" if alert.trace_id else "",
            )
            await store.outbox.add_for_staff(Outbound(address=address, text=text, footer=footer), None, now)
    return f"Alerts posted: {len(alerts)}."


def _staffroom(workshop: Workshop) -> Staffroom:
    return Staffroom(workshop.store, workshop.desk, workshop.services.clock)
