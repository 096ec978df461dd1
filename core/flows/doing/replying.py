"""The handlers of the `reply` and `hand_off` steps."""

from pydantic import JsonValue

from core.dialogue.buttons import person_button
from core.flows.endings import HandingOff
from core.flows.rewording import reword
from core.flows.run import Here
from core.flows.steps import HandOff, Reply
from core.replies.draft import Draft


async def reply(step: Reply, context: Here) -> JsonValue:
    turn, text = context.turn, str(context.worded(step.reply))
    if step.reword and context.run.path.is_sound and context.mark not in context.run.task.said:
        text = await reword(turn, text, context.run.task.request)
    details = context.worded(step.details) if step.details else None
    buttons = () if step.outcome == "answered" else (person_button(turn),)
    context.say(Draft(outcome=step.outcome, text=text, details=details or None, buttons=buttons))
    return text


async def hand_off(step: HandOff, context: Here) -> JsonValue:
    priority = str(context.value_of(step.priority)) if step.priority else "normal"
    raise HandingOff(step.hand_off, priority, context.worded(step.note) if step.note else "")
