"""Runs one turn, from an incoming message to the result that must be committed."""

import asyncio
from datetime import timedelta

from core.context import Services, Turn
from core.desk.desk import Desk
from core.dialogue.acting import act
from core.dialogue.limits import refusal
from core.dialogue.misses import fault
from core.dialogue.stack import drop_unknown
from core.dialogue.state import Conversation
from core.dialogue.understanding import understand
from core.handoff.attending import act_while_waiting, keep_silent, look_up_ticket, remember_ticket, take_up
from core.handoff.oversight import hold_for_approval, leave_to_staff
from core.handoff.ratings import with_marks
from core.ids import TraceId
from core.memory.noting import take_note
from core.messages import Inbound
from core.models.asking import Asker
from core.replies.draft import Draft
from core.replies.guard import guard
from core.replies.reply_language import reply_language
from core.staff.case import Case
from core.templates import Unrendered
from core.tracing.recorder import Recorder
from core.turn_result import TurnResult, result_of

MODEL_SHARE = 0.6
"""The share of a turn's time that models may use. The rest is kept for the fallback."""


async def take_turn(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId
) -> TurnResult:
    """Answers a message within the desk's deadline, without changing `conversation`. Unexpected errors propagate."""
    turn = _begin(message, conversation, desk, services, trace_id)
    with turn.recorder.step("turn", message.text) as step:
        step.note(language=turn.language, knowledge_version=desk.knowledge.version)
        await look_up_ticket(turn)
        try:
            async with asyncio.timeout(desk.settings.limits.turn_seconds):
                drafts = await _respond(turn)
        except (TimeoutError, Unrendered) as error:
            step.fail(why := str(error) or "it ran out of time")
            drafts = [_give_up(turn, conversation, why)]
        drafts = [guard(turn, draft) for draft in drafts]
        take_note(turn, drafts)
        drafts = await hold_for_approval(turn, drafts)
    remember_ticket(turn)
    return result_of(turn, drafts)


async def _respond(turn: Turn) -> list[Draft]:
    if event := turn.message.from_staff:
        return await take_up(turn, event)
    if turn.case.is_claimed:
        return await keep_silent(turn)
    if (refused := refusal(turn)) is not None:
        return refused
    if turn.services.mode == "staff":
        return await leave_to_staff(turn)
    commands = await understand(turn)
    if turn.case.awaits_person:
        return await act_while_waiting(turn, commands)
    return with_marks(turn, await act(turn, commands))


def _give_up(turn: Turn, stored: Conversation, why: str) -> Draft:
    """Puts the conversation and its ticket back as they were, and apologises."""
    turn.alert("turn_failed", why, f"A reply could not be made: {why}")
    turn.conversation = _resumed(stored, turn.message, turn.desk)
    turn.case = Case(turn.case.found, turn.case.found)
    return fault(turn)


def set_aside(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId, why: str
) -> TurnResult:
    """Returns an apology for a message that keeps crashing its turn, without interpreting the message's text."""
    turn = _begin(message.model_copy(update={"text": ""}), conversation, desk, services, trace_id)
    turn.message = message
    with turn.recorder.step("set_aside") as step:
        step.fail(why)
    turn.alert("set_aside", why, f"A message kept crashing its turn and was set aside: {why}")
    return result_of(turn, [fault(turn)])


def _begin(message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId) -> Turn:
    recorder = Recorder(services.tracing, trace_id)
    return Turn(
        message=message,
        conversation=_resumed(conversation, message, desk),
        language=reply_language(message, conversation.language, desk.settings),
        desk=desk,
        services=services,
        recorder=recorder,
        asker=Asker(services.models, recorder, desk.settings.limits.turn_seconds * MODEL_SHARE),
    )


def _resumed(stored: Conversation, message: Inbound, desk: Desk) -> Conversation:
    # This makes a copy far quicker than `deepcopy` does.
    conversation = Conversation.model_validate(stored.model_dump())
    idle = timedelta(minutes=desk.settings.limits.idle_minutes)
    if conversation.last_turn_at and message.received_at - conversation.last_turn_at > idle:
        conversation.start_afresh()
    drop_unknown(conversation, desk)
    return conversation
