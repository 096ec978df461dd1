"""Runs one turn, from an incoming message to the result that must be committed."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from core.base.ids import TraceId
from core.base.messages import Inbound
from core.base.templates import RenderError
from core.desk.desk import Desk
from core.dialogue.begun_changes import (
    finish_begun_task,
    has_unreported_change,
    look_up_begun_changes,
    report_interrupted_changes,
)
from core.dialogue.dropped_requests import with_dropped_requests
from core.dialogue.executor import execute_commands
from core.dialogue.open_ticket import (
    handle_staff_event,
    handle_while_claimed,
    handle_while_waiting,
    look_up_ticket,
    remember_ticket,
)
from core.dialogue.proactive import restore_context, send_proactive, stop_or_resume
from core.dialogue.staff_modes import hold_for_approval, leave_to_staff
from core.dialogue.task_stack import drop_unknown_tasks
from core.handoff.pending_requests import with_pending_requests
from core.handoff.ratings import with_rating_buttons
from core.handoff.request_endings import conclude_request
from core.handoff.ticket_update import list_proved_records
from core.llm.client import LlmClient
from core.memory.writer import update_memory
from core.replies.composer import reply_language
from core.replies.fallbacks import error_reply
from core.replies.guard import guard_draft, is_banned
from core.state.commands import Ask, Clarify, Yes
from core.state.conversation import Conversation
from core.state.draft import Draft
from core.state.tickets import ApprovalUpdates
from core.state.turn import HandoffState, Services, Turn
from core.tracing.recorder import Recorder
from core.turn.attachments import read_attachments, with_what_was_heard
from core.turn.recording import Recording, with_recorded_lookups
from core.turn.result import TurnResult, build_turn_result
from core.understanding.parser import understand

MODEL_SHARE = 0.6
"""The share of a turn's time that models may use. The rest is kept for the fallback."""


async def take_turn(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId
) -> TurnResult:
    """Answers a message within the desk's deadline, without changing `conversation`. Unexpected errors propagate."""
    recording = Recording(message=message, conversation=conversation, at=services.clock(), mode=services.mode)
    turn = _begin_turn(message, conversation, desk, with_recorded_lookups(services, recording), trace_id)
    with turn.recorder.step("turn", message.text) as step:
        step.note(language=turn.language, knowledge_version=desk.knowledge.version)
        await _look_up(turn, conversation)
        try:
            async with asyncio.timeout(desk.settings.limits.turn_seconds):
                drafts = await _respond(turn)
        except (TimeoutError, RenderError) as error:
            step.fail(why := str(error) or "it ran out of time")
            drafts = await _give_up(turn, conversation, why)
        drafts = await _account_for_changes(turn, conversation, drafts)
        drafts = [guard_draft(turn, draft) for draft in drafts]
        update_memory(turn, drafts)
        drafts = await hold_for_approval(turn, drafts)
        await list_proved_records(turn)
    result = _end_turn(turn, conversation, drafts)
    if turn.message is not message:  # A replay uses what was read from the attachments, which may be gone by then.
        recording = recording.model_copy(update={"message": turn.message})
    return result if result.erase_user else replace(result, recording=recording)


async def _look_up(turn: Turn, stored: Conversation) -> None:
    await look_up_ticket(turn)
    if stored.may_begin_change:
        await look_up_begun_changes(turn)


def _end_turn(turn: Turn, stored: Conversation, drafts: list[Draft]) -> TurnResult:
    remember_ticket(turn)
    return build_turn_result(turn, drafts, could_change=stored.may_begin_change)


async def _respond(turn: Turn) -> list[Draft]:
    if event := turn.message.from_staff:
        return await (send_proactive(turn, event.message) if event.message else handle_staff_event(turn, event))
    if (opted := stop_or_resume(turn)) is not None:
        return opted
    restore_context(turn)
    if turn.changes.by_key:
        return await _finish_interrupted_turn(turn)
    if turn.message.attachments and turn.message.recent_count <= turn.desk.settings.limits.messages_per_minute:
        await read_attachments(turn)
    if turn.case.is_claimed:
        return await handle_while_claimed(turn)
    if (refused := reject_over_limit(turn)) is not None:
        return refused
    if turn.services.mode == "staff":
        return await leave_to_staff(turn)
    commands, tasks = await understand(turn), list(turn.conversation.tasks)
    if turn.case.awaits_person:
        drafts = await handle_while_waiting(turn, commands)
    else:
        drafts = with_rating_buttons(turn, await execute_commands(turn, commands))
    drafts = with_what_was_heard(turn, with_dropped_requests(turn, tasks, drafts))
    is_question = any(isinstance(command, Ask | Clarify) for command in commands)
    return await with_pending_requests(turn, drafts, is_question=is_question)


async def _finish_interrupted_turn(turn: Turn) -> list[Draft]:
    """Finishes the task that this message confirmed before a crash, and then whatever it asked for beside the yes."""
    commands = [] if turn.case.is_claimed or turn.services.mode == "staff" else await understand(turn)
    drafts = await finish_begun_task(turn)
    rest = [command for command in commands if not isinstance(command, Yes)]
    return drafts + await execute_commands(turn, rest) if 0 < len(rest) < len(commands) else drafts


async def _account_for_changes(turn: Turn, stored: Conversation, drafts: list[Draft]) -> list[Draft]:
    """Returns drafts that leave no begun change unreported, and records what came of a decision by staff."""
    if has_unreported_change(turn):
        why = " ".join(alert.text for alert in turn.alerts) or "its flow did not report the change"
        drafts = await report_interrupted_changes(turn, why)
    event = turn.message.from_staff
    decided = stored.parked_for(event.approval) if event and event.approval else None
    return await conclude_request(turn, decided, drafts) if decided and not decided.joined else drafts


async def _give_up(turn: Turn, stored: Conversation, why: str) -> list[Draft]:
    """Puts the conversation and its ticket back as they were, and apologises. A change can't be put back."""
    turn.alert("turn_failed", why, f"A reply could not be made: {why}")
    turn.conversation = _resume_conversation(stored, turn.message, turn.desk)
    turn.case, turn.approvals = HandoffState(turn.case.found, turn.case.found), ApprovalUpdates()
    return await report_interrupted_changes(turn, why) if turn.changes.effective else [error_reply(turn)]


async def set_aside(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId, why: str
) -> TurnResult:
    """Returns an apology for a message that keeps crashing its turn, without interpreting the message's text."""
    turn = _begin_turn(message.model_copy(update={"text": ""}), conversation, desk, services, trace_id)
    turn.message = message
    with turn.recorder.step("set_aside") as step:
        step.fail(why)
        turn.alert("set_aside", why, f"A message kept crashing its turn and was set aside: {why}")
        await _look_up(turn, conversation)
        drafts = await _account_for_changes(turn, conversation, [error_reply(turn)])
    return _end_turn(turn, conversation, drafts)


def _begin_turn(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId
) -> Turn:
    recorder = Recorder(trace_id)
    return Turn(
        message=message,
        conversation=_resume_conversation(conversation, message, desk),
        language=reply_language(message, conversation.language, desk.settings),
        desk=desk,
        services=services,
        recorder=recorder,
        llm=LlmClient(services.models, recorder, desk.settings.limits.turn_seconds * MODEL_SHARE),
    )


def _resume_conversation(stored: Conversation, message: Inbound, desk: Desk) -> Conversation:
    # This makes a copy far quicker than `deepcopy` does.
    conversation = Conversation.model_validate(stored.model_dump())
    idle = timedelta(minutes=desk.settings.limits.idle_minutes)
    if conversation.last_turn_at and message.received_at - conversation.last_turn_at > idle:
        conversation.reset_context()
    drop_unknown_tasks(conversation, desk)
    return conversation


def reject_over_limit(turn: Turn) -> list[Draft] | None:
    """Returns the refusal of a message over the desk's limits, or None. A flood gets at most one reply a minute."""
    message, limits, conversation = turn.message, turn.desk.settings.limits, turn.conversation
    if message.recent_count > limits.messages_per_minute:
        told = conversation.refused_flood_at
        if told and message.received_at - told < timedelta(minutes=1):
            return []
        conversation.refused_flood_at = message.received_at
        return [turn.say("refused", "too_fast")]
    if len(message.text) > limits.message_characters:
        return [turn.say("refused", "too_long", limit=limits.message_characters)]
    return [turn.say("refused", "banned")] if is_banned(turn) else None
