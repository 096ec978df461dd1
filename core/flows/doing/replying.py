from pydantic import JsonValue

from core.dialogue.buttons import person_button
from core.flows.endings import HandingOff
from core.flows.rewording import reword
from core.flows.run import Here
from core.flows.steps import HandOff, Reply
from core.replies.draft import Draft


async def reply(step: Reply, here: Here) -> JsonValue:
    turn, text = here.turn, str(here.worded(step.reply))
    if step.reword and here.run.path.is_sound and here.mark not in here.run.task.said:
        text = await reword(turn, text, here.run.task.request)
    details = here.worded(step.details) if step.details else None
    buttons = () if step.outcome == "answered" else (person_button(turn),)
    here.say(Draft(outcome=step.outcome, text=text, details=details or None, buttons=buttons))
    return text


async def hand_off(step: HandOff, here: Here) -> JsonValue:
    priority = str(here.value_of(step.priority)) if step.priority else "normal"
    raise HandingOff(step.hand_off, priority, here.worded(step.note) if step.note else "")
