"""Opens a ticket for a person or for an approval, or adds to the open one. A conversation never has two."""

import asyncio
from contextlib import suppress
from itertools import takewhile

from pydantic import Field, JsonValue

from core.base.ids import new_id
from core.base.labels import PRIORITIES, Priority
from core.base.schema import Frozen
from core.handoff.pending_requests import approval_subject, with_withdraw_button
from core.handoff.queue import queue_notice
from core.handoff.staff_posts import StaffFormatter
from core.llm.prompt_parts import PromptParts, customer_block
from core.memory.prompt_context import conversation_blocks
from core.memory.recall import all_memories
from core.memory.redaction import redacted_text
from core.replies.grounding import unsupported_figure
from core.routing.intents import Intent
from core.state.draft import Draft
from core.state.task import ProposedAction
from core.state.tickets import FOR_APPROVAL, Approval, Ticket
from core.state.turn import Turn
from core.text.sentences import clipped

_SUMMARY_SECONDS = 3
_SUMMARY_CHARACTERS = 200


class Summary(Frozen):
    summary: str = Field(min_length=1, max_length=800)


async def summary_by_model(turn: Turn) -> str | None:
    """Returns a model's summary, or None if there is none or it has a figure that the conversation lacks."""
    if not (turn.conversation.recent and turn.llm.has("small")):
        return None
    blocks = [*conversation_blocks(turn), customer_block(redacted_text(turn))]
    answer = await turn.llm.ask(
        "small", "summarize", PromptParts(turn.desk.instructions.render("summarize"), blocks), Summary
    )
    is_sound = answer and not unsupported_figure(answer.summary, [block.text for block in blocks])
    return answer.summary.strip() if answer and is_sound else None


async def hand_off(turn: Turn, *, reason: str, priority: str = "normal", note: str = "") -> Draft:
    """Puts the customer in the queue for a person, and tells them so."""
    case, intent = turn.case, _intent_for_reason(turn, reason)
    was_queued = case.awaits_person or case.is_claimed
    urgency = intent.priority or next((each for each in PRIORITIES if each == priority), "normal")
    with turn.recorder.step("hand off", reason) as step:
        if ticket := case.open_ticket or _reopened_ticket(turn):
            case.ticket = _updated_ticket(turn, ticket, reason, urgency, note)
        else:
            case.ticket = await _new_ticket(turn, reason, urgency, note)
        step.note(ticket=case.ticket.id, reason=reason, priority=urgency, team=case.ticket.team, new=not ticket)
    return queue_notice(turn, "still_waiting" if was_queued and not note else "handed_off")


async def request_approval(turn: Turn, approval: str, action: ProposedAction, description: str) -> Draft:
    """Asks staff to decide on a change that the customer has confirmed. Their answer comes back as `Decided`."""
    tool = turn.desk.tools[action.tool]
    shown = {name: "***" if name in tool.secret else value for name, value in action.arguments.items()}
    await add_approval(turn, approval, action.tool, shown, description, await approval_subject(turn, tool, action))
    turn.approvals.mentioned.add(approval)
    return with_withdraw_button(turn, queue_notice(turn, "approval_requested"), approval)


async def add_approval(
    turn: Turn, approval: str, tool: str, arguments: dict[str, JsonValue], description: str, subject: str = ""
) -> None:
    with turn.recorder.step("request approval", tool) as step:
        ticket = turn.case.ticket = turn.case.open_ticket or await _new_ticket(turn, FOR_APPROVAL, "normal", "")
        step.note(ticket=ticket.id, approval=approval)
    turn.case.approvals.append(
        Approval(
            id=approval,
            ticket_id=ticket.id,
            user_id=ticket.user_id,
            tool=tool,
            arguments=arguments,
            description=description,
            subject=subject,
            trace_id=turn.recorder.trace_id,
            asked_at=turn.services.clock(),
        )
    )


def _reopened_ticket(turn: Turn) -> Ticket | None:
    """Reopens the ticket that an approval closed, so that staff learn there what became of the change."""
    ticket, event = turn.case.ticket, turn.message.from_staff
    if not (ticket and event and event.kind == "approved" and event.ticket == ticket.id):
        return None
    return ticket.but(status="waiting", closed_at=None, closed_by=None, first_reply_at=None)


def _intent_for_reason(turn: Turn, reason: str) -> Intent:
    return turn.desk.intents.get(reason) or turn.desk.intents.get(turn.intent or "") or Intent()


def _updated_ticket(turn: Turn, ticket: Ticket, reason: str, priority: Priority, note: str) -> Ticket:
    """Updates the open ticket and notifies staff, unless the customer merely asked again."""
    more_urgent = PRIORITIES.index(priority) > PRIORITIES.index(ticket.priority)
    if not (note or more_urgent or ticket.reason == FOR_APPROVAL):
        return ticket
    ticket = ticket.but(reason=reason, priority=priority if more_urgent else ticket.priority)
    facts = {"reason": reason, "priority": ticket.priority, "note": note}
    turn.case.events.append(StaffFormatter(turn.desk).event(turn.services.clock(), "staff_asked_again", **facts))
    return ticket


async def _new_ticket(turn: Turn, reason: str, priority: Priority, note: str) -> Ticket:
    message, tool_services, now = turn.message, turn.services.tool_services, turn.services.clock()
    team = _intent_for_reason(turn, reason).team
    channel, chat = _staff_chat(turn, team)
    turn.case.memories = await all_memories(turn)
    return Ticket(
        id=new_id(),
        conversation=message.conversation,
        user_id=message.user,
        user_name=message.user_name,
        address=message.address,
        language=turn.language,
        reason=reason,
        priority=priority,
        team=team,
        summary=note or await _ticket_summary(turn),
        records=tuple(await tool_services.identities.open_records(message.user, now)),
        trace_id=turn.recorder.trace_id,
        opened_at=now,
        active_at=now,
        staff_channel=channel,
        staff_chat=chat,
    )


def _staff_chat(turn: Turn, team: str | None) -> tuple[str | None, str | None]:
    """Returns the team's chat, or else the desk's. Of two chats, it prefers the one on the customer's platform."""
    connected = turn.services.staff_chats
    for chats in (turn.desk.settings.staff.teams.get(team or "", {}).items(), connected.items()):
        if usable := [(channel, chat) for channel, chat in chats if chat and channel in connected]:
            return min(usable, key=lambda place: place[0] != turn.message.address.channel)
    return None, None


async def _ticket_summary(turn: Turn) -> str:
    """Returns a model's summary if it comes quickly, or else the longest message about what is still open."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_SUMMARY_SECONDS):
            if made := await summary_by_model(turn):
                return made
    return clipped(max(_unsettled_messages(turn), key=len), _SUMMARY_CHARACTERS) or "-"


def _unsettled_messages(turn: Turn) -> list[str]:
    """Returns what the customer has typed since the bot last answered a question or finished a task.

    A button is pressed about the message before it, so that message counts even if it got an answer.
    """
    typed = [each for each in turn.conversation.recent if each.origin == "typed"]
    latest = typed[-1].customer if typed and turn.message.press else turn.message.text
    unsettled = takewhile(lambda each: each.outcome not in ("answered", "done"), reversed(turn.conversation.recent))
    return [latest, *(each.customer for each in unsettled if each.origin == "typed")]
