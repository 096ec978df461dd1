"""The queue for a person: what a waiting customer is told, and how they join it unasked or leave it."""

from datetime import timedelta

from core.handoff.staff_posts import StaffFormatter, staff_available_at
from core.replies.buttons import offer_button
from core.state.commands import Withdraw
from core.state.draft import Draft
from core.state.tickets import FOR_APPROVAL
from core.state.turn import Turn


def queue_notice(turn: Turn, key: str) -> Draft:
    """Returns the wording `key`, with the time when absent staff are back and a button to leave the queue."""
    now, zone = turn.services.clock(), turn.desk.settings.timezone
    draft = turn.say("handoff", key)
    if (back := staff_available_at(turn.desk, now)) > now and not turn.case.is_claimed:
        back = back.astimezone(zone)
        offset = f"UTC{back:%z}".removesuffix("00").replace("+0", "+").replace("-0", "-").removesuffix("+0")
        bot_answers = turn.services.mode == "auto"  # In the other modes, every answer waits for staff.
        away = turn.desk.wording.say("staff_away", turn.language, back=back, zone=offset, bot_answers=bot_answers)
        draft = draft.model_copy(update={"text": f"{draft.text}\n\n{away}"})
    if turn.case.awaits_person:
        return draft.with_buttons(offer_button(turn, turn.label("button_withdraw"), Withdraw()))
    return draft


def waiting_notice(turn: Turn) -> list[Draft]:
    """Returns the "still waiting" notice, at most once every `waiting_notice_minutes`."""
    told, now = turn.conversation.told_waiting_at, turn.services.clock()
    if told and now - told < timedelta(minutes=turn.desk.settings.staff.waiting_notice_minutes):
        return []
    turn.conversation.told_waiting_at = now
    return [queue_notice(turn, "still_waiting")]


def withdraw_from_queue(turn: Turn) -> Draft:
    """Takes the customer out of the queue. The ticket is closed unless an approval is still pending."""
    case, now = turn.case, turn.services.clock()
    if not (case.ticket and case.awaits_person):
        return turn.say("answered", "button_lapsed")
    if turn.conversation.own_requests:
        case.ticket = case.ticket.but(reason=FOR_APPROVAL)
    else:
        case.ticket = case.ticket.but(status="closed", closed_at=now, closed_by="customer")
    case.events.append(StaffFormatter(turn.desk).event(now, "staff_withdrawn"))
    return turn.say("answered", "withdrawn")
