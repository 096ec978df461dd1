"""Detects anger, which starts a hand-off, and handles a customer's request to leave the queue."""

from core.context import Turn
from core.replies.draft import Draft
from core.staff.posts import StaffVoice
from core.staff.tickets import FOR_APPROVAL


def is_angry(turn: Turn, folded: str) -> bool:
    """Detects anger by built-in cue words, unless the desk has its own intent for complaints."""
    intents = turn.desk.intents.values()
    has_own = any(each.handler == "staff" and each.priority in ("high", "urgent") for each in intents)
    return not has_own and turn.desk.cues.has(folded, "anger")


def is_withdrawing(turn: Turn, folded: str) -> bool:
    """Checks whether the customer wants to leave the queue. A bare "never mind" refers to the open task, if any."""
    cues = turn.desk.cues
    if not turn.case.awaits_person or (turn.conversation.task and not cues.has(folded, "person")):
        return False
    return cues.only(folded, "withdraw", "person", "fetch", "thanks", "goodbye", "agreement", "no")


def withdraw(turn: Turn) -> Draft:
    """Takes the customer out of the queue. The ticket is closed unless an approval is still pending."""
    case, now = turn.case, turn.services.clock()
    if not (case.ticket and case.awaits_person):
        return turn.say("answered", "button_lapsed")
    if turn.conversation.parked:
        case.ticket = case.ticket.but(reason=FOR_APPROVAL)
    else:
        case.ticket = case.ticket.but(status="closed", closed_at=now, closed_by="customer")
    case.events.append(StaffVoice(turn.desk).event(now, "staff_withdrawn"))
    return turn.say("answered", "withdrawn")
