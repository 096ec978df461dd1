"""The notices for a customer who is waiting for staff."""

from datetime import timedelta

from core.context import Turn
from core.dialogue.buttons import offer
from core.dialogue.commands import Withdraw
from core.replies.draft import Draft
from core.staff.posts import staff_at_work


def queue_notice(turn: Turn, key: str) -> Draft:
    """Returns the wording `key`, with the time when absent staff are back and a button to leave the queue."""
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
    """Returns the "still waiting" notice, at most once every `waiting_notice_minutes`."""
    told, now = turn.conversation.told_waiting_at, turn.services.clock()
    if told and now - told < timedelta(minutes=turn.desk.settings.staff.waiting_notice_minutes):
        return []
    turn.conversation.told_waiting_at = now
    return [queue_notice(turn, "still_waiting")]
