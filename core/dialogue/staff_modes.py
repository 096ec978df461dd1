"""The two modes in which staff oversee the bot: they approve each reply, or they answer everything themselves."""

from collections.abc import Sequence

from core.base.ids import TraceId
from core.base.messages import StaffEvent
from core.dialogue.executor import execute_commands
from core.handoff.escalation import add_approval, hand_off
from core.handoff.queue import waiting_notice
from core.replies.buttons import commands_for_press
from core.state.commands import BackOut, Rate, Withdraw
from core.state.draft import Draft
from core.state.tickets import DRAFT_REPLY
from core.state.turn import Turn

_HELD = "held "
"""Marks a confirmation whose question is held for approval. The customer has not seen it, so no yes counts."""


async def leave_to_staff(turn: Turn) -> list[Draft]:
    """Leaves the message to staff without interpreting it. The buttons to rate and to withdraw still work."""
    pressed = commands_for_press(turn, turn.message.press) if turn.message.press else []
    if own := [command for command in pressed if isinstance(command, Rate | Withdraw | BackOut)]:
        return await execute_commands(turn, own)
    turn.conversation.tasks.clear()
    return waiting_notice(turn) if turn.case.awaits_person else [await hand_off(turn, reason="switched")]


async def hold_for_approval(turn: Turn, drafts: Sequence[Draft]) -> list[Draft]:
    """Holds the drafts for approval in `drafts` mode, and returns what to send now.

    Reports of a hand-off or a change are sent at once, as are replies to a staff event or a rating.
    """
    is_news = turn.has_news or any(draft.outcome in ("handoff", "done") for draft in drafts)
    if turn.services.mode != "drafts" or not drafts or is_news or turn.message.from_staff or turn.case.rating:
        return list(drafts)
    conversation, approval = turn.conversation, turn.recorder.trace_id
    shown = "\n\n".join(text for draft in drafts for text in (draft.text, draft.details) if text)
    await add_approval(turn, approval, DRAFT_REPLY, {}, shown)
    notice = [] if conversation.held else [turn.say("handoff", "draft_held")]
    conversation.held[approval] = tuple(draft.model_copy(update={"evidence": ()}) for draft in drafts)
    for task in conversation.tasks:
        if (asked := task.confirmation) and (asked.asked_in == approval or asked.asked_in.startswith(_HELD)):
            task.confirmation = asked.model_copy(update={"asked_in": TraceId(_HELD + approval)})
    return notice


async def release_held_drafts(turn: Turn, event: StaffEvent) -> list[Draft]:
    """Returns the held drafts if staff approved them. If staff rejected them, it hands the customer to a person."""
    drafts = turn.conversation.held.pop(event.approval)
    if event.kind == "rejected":
        turn.conversation.tasks.clear()
        is_attended = turn.case.is_claimed or turn.case.awaits_person
        return [] if is_attended else [await hand_off(turn, reason="draft_rejected")]
    sent = {"asked_in": turn.recorder.trace_id, "asked_at": turn.services.clock()}
    for task in turn.conversation.tasks:
        if task.confirmation and task.confirmation.asked_in == _HELD + event.approval:
            task.confirmation = task.confirmation.model_copy(update=sent)
    return list(drafts)
