"""One turn, from a message to what must be committed for it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from core.alerts import Alert
from core.context import Services, Turn
from core.desk.desk import Desk
from core.dialogue.acting import act
from core.dialogue.limits import refusal
from core.dialogue.misses import fault
from core.dialogue.stack import drop_unknown
from core.dialogue.state import Conversation, Exchange
from core.dialogue.understanding import understand
from core.handoff.attending import act_while_waiting, keep_silent, look_up_ticket, remember_ticket, take_up
from core.handoff.oversight import hold_for_approval, leave_to_staff
from core.handoff.ratings import with_marks
from core.handoff.reporting import ticket_change
from core.ids import TraceId
from core.memory.memory import Memory
from core.memory.noting import take_note, to_store
from core.messages import Inbound, Outbound
from core.models.asking import Asker
from core.replies.composing import compose, footer, outcome_of
from core.replies.draft import Draft
from core.replies.guard import guard
from core.replies.reply_language import reply_language
from core.staff.case import Case
from core.staff.tickets import Rating, TicketChange
from core.templates import Unrendered
from core.tracing.recorder import Recorder
from core.tracing.recording import Recording
from core.tracing.trace import Trace

MODEL_SHARE = 0.6
"""Of a turn's time. The rest is for the fallback."""
REMEMBERED_CHARACTERS = 600


@dataclass(frozen=True)
class TurnResult:
    """Stored in one transaction, or not at all."""

    trace: Trace
    conversation: Conversation
    replies: tuple[Outbound, ...]
    alerts: tuple[Alert, ...] = ()
    erase_user: bool = False
    ticket: TicketChange | None = None
    rating: Rating | None = None
    gives_way: bool = False
    """It changed nothing outside, so it is taken again should staff claim or close its ticket before the commit."""
    memories: tuple[Memory, ...] = ()
    recording: Recording | None = None


async def take_turn(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId
) -> TurnResult:
    """Answers a message within the desk's deadline. `conversation` is left as it was. A bug raises."""
    turn = _begin(message, conversation, desk, services, trace_id)
    with turn.recorder.step("turn", message.text) as step:
        step.note(language=turn.language, knowledge_version=desk.knowledge.version)
        await look_up_ticket(turn)
        try:
            async with asyncio.timeout(desk.settings.limits.turn_seconds):
                drafts = await _respond(turn)
        except (TimeoutError, Unrendered) as error:
            why = str(error) or "it ran out of time"
            step.fail(why)
            turn.alert("turn_failed", why, f"A reply could not be made: {why}")
            turn.conversation = _resumed(conversation, message, desk)
            turn.case = Case(turn.case.found, turn.case.found)
            drafts = [fault(turn)]
        drafts = [guard(turn, draft) for draft in drafts]
        take_note(turn, drafts)
        drafts = await hold_for_approval(turn, drafts)
    remember_ticket(turn)
    return _finish(turn, drafts)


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


def set_aside(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId, why: str
) -> TurnResult:
    """The apology for a message that keeps crashing its turn. It reads nothing of the message's text."""
    turn = _begin(message.model_copy(update={"text": ""}), conversation, desk, services, trace_id)
    turn.message = message
    with turn.recorder.step("set_aside") as step:
        step.fail(why)
    turn.alert("set_aside", why, f"A message kept crashing its turn and was set aside: {why}")
    return _finish(turn, [fault(turn)])


def typing_status(message: Inbound, conversation: Conversation, desk: Desk) -> str:
    """What a platform that has words for it shows while the turn runs."""
    return desk.wording.label("typing", reply_language(message, conversation.language, desk.settings))


def working_notice(message: Inbound, conversation: Conversation, desk: Desk, trace_id: TraceId) -> Outbound:
    """What a slow turn says, once."""
    language = reply_language(message, conversation.language, desk.settings)
    text = desk.wording.say("working", language)
    notice = Outbound(address=message.address, text=text, footer=footer(desk.wording, language, trace_id))
    return notice.yielding_to(conversation.ticket)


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
    conversation = stored.model_copy(deep=True)
    idle = timedelta(minutes=desk.settings.limits.idle_minutes)
    if conversation.last_turn_at and message.received_at - conversation.last_turn_at > idle:
        conversation.start_afresh()
    drop_unknown(conversation, desk)
    return conversation


def _finish(turn: Turn, drafts: Sequence[Draft]) -> TurnResult:
    message, conversation, now = turn.message, turn.conversation, turn.services.clock()
    found = turn.case.found
    gives_way = not message.from_staff and all(draft.outcome != "done" for draft in drafts)
    replies = (compose(turn, drafts).yielding_to(found.id if found and gives_way else None),) if drafts else ()
    pressed = conversation.offers.get(message.press or "")
    steps = turn.recorder.steps()
    trace = Trace(
        trace_id=turn.recorder.trace_id,
        conversation=message.conversation,
        user=message.user,
        at=now,
        input=f"[{pressed.label}]" if pressed else message.shown,
        reply="\n\n".join(reply.text for reply in replies),
        language=turn.language,
        intent=turn.intent,
        outcome="handoff" if turn.case.ticket and not drafts else outcome_of(drafts),
        ms=steps[0].ms,
        desk_version=turn.desk.version,
        steps=steps,
        currency=turn.desk.settings.models.currency,
    )
    change = None if turn.erase_user else ticket_change(turn, trace)
    conversation.last_turn_at = now
    if conversation.language or any(character.isalpha() for character in message.text):
        conversation.language = turn.language  # a mere guess, as for /start, is not kept
    for reply in replies:
        customer, said = trace.input[:REMEMBERED_CHARACTERS], reply.text[:REMEMBERED_CHARACTERS]
        about = {"outcome": trace.outcome, "attachments": message.attachments, "trace_id": trace.trace_id}
        conversation.add(Exchange.model_validate({"customer": customer, "desk": said} | about))
        conversation.last_buttons = [button.id for button in reply.buttons]
    if turn.erase_user:
        conversation = Conversation(language=conversation.language)
        trace = trace.model_copy(update={"input": "", "steps": (steps[0].model_copy(update={"input_hash": ""}),)})
    return TurnResult(
        trace,
        conversation,
        replies,
        tuple(turn.alerts),
        turn.erase_user,
        change,
        turn.case.rating,
        gives_way,
        to_store(turn),
    )
