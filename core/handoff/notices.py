"""What a customer in the queue is told."""

from datetime import timedelta

from core.context import Turn
from core.dialogue.buttons import offer
from core.dialogue.commands import Withdraw
from core.replies.draft import Draft
from core.staff.posts import staff_at_work


def queue_notice(turn: Turn, key: str) -> Draft:
    """The wording `key`; when staff are back, if they are away; and a way out of the queue."""
    now, zone = turn.services.clock(), turn.desk.settings.timezone
    draft = turn.say("handoff", key)
    if (back := staff_at_work(turn.desk, now)) > now and not turn.case.is_claimed:
        back = back.astimezone(zone)
        offset = f"UTC{back:%z}".removesuffix("00").replace("+0", "+").replace("-0", "-").removesuffix("+0")
        away = turn.desk.wording.say("staff_away", turn.language, back=back, zone=offset)
        draft = draft.model_copy(update={"text": f"{draft.text}\n\n{away}"})
    if turn.case.awaits_person:
        return draft.with_buttons(offer(turn, turn.label("button_withdraw"), Withdraw()))
    return draft


def waiting_notice(turn: Turn) -> list[Draft]:
    """For the first message that only a person can answer, and after that only now and then."""
    told, now = turn.conversation.told_waiting_at, turn.services.clock()
    if told and now - told < timedelta(minutes=turn.desk.settings.staff.waiting_notice_minutes):
        return []
    turn.conversation.told_waiting_at = now
    return [queue_notice(turn, "still_waiting")]
