"""The jobs that remind staff of unanswered tickets, close idle tickets and post alerts."""

from datetime import timedelta

from adapters.dispatch.staff_actions import StaffActions
from core.base.messages import Address, Outbound
from core.handoff.staff_actions import DESK, CloseTicket
from core.handoff.staff_posts import StaffFormatter, staff_available_at
from core.text.masking import mask
from ops.jobs.job import JobContext

_REMINDERS_AFTER = (1, 4, 16)
"""The waits after which reminders are sent, in multiples of `staff.first_reply_minutes`."""
_REPEAT_ALERTS_AFTER = timedelta(hours=1)
_ALERTS_AT_ONCE = 5


async def remind_staff(job_context: JobContext) -> str:
    """Reminds staff of tickets that have no first reply, but only during working hours.

    For a ticket that was opened out of hours, the wait starts when staff are next at work.
    """
    desk, now = job_context.desk(), job_context.services.clock()
    allowed, reminded = timedelta(minutes=desk.settings.staff.first_reply_minutes), 0
    for ticket in await job_context.store.tickets.queue() if staff_available_at(desk, now) == now else ():
        due = sum(now - staff_available_at(desk, ticket.opened_at) >= allowed * times for times in _REMINDERS_AFTER)
        if not ticket.first_reply_at and due > ticket.reminders:
            minutes = (now - ticket.opened_at) // timedelta(minutes=1)
            await _staff_actions(job_context).tell(ticket.id, "staff_overdue", reminders=due, minutes=minutes)
            reminded += 1
    return f"Reminders: {reminded}."


async def close_idle(job_context: JobContext) -> str:
    staff, now, tickets = job_context.desk().settings.staff, job_context.services.clock(), job_context.store.tickets
    allowed = {
        "claimed": timedelta(hours=staff.close_idle_hours),
        "waiting": timedelta(days=staff.close_unclaimed_days),
    }
    undecided = {approval.ticket_id for approval in await tickets.pending_approvals()}
    idle = [t for t in await tickets.queue() if now - t.active_at >= allowed[t.status] and t.id not in undecided]
    for ticket in idle:
        await _staff_actions(job_context).act(DESK, CloseTicket(ticket=ticket.id))
    return f"Closed: {len(idle)}."


async def post_alerts(job_context: JobContext) -> str:
    chats = [(channel, chat) for channel, chat in job_context.services.staff_chats.items() if chat]
    store, now, voice = job_context.store, job_context.services.clock(), StaffFormatter(job_context.desk())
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


def _staff_actions(job_context: JobContext) -> StaffActions:
    return StaffActions(job_context.store, job_context.desk, job_context.services.clock)
