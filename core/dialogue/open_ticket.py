"""Decides what the bot does while a ticket is open, and how it responds to staff's actions."""

from collections.abc import Sequence

from core.base.messages import StaffEvent
from core.dialogue.executor import execute_commands
from core.dialogue.staff_modes import release_held_drafts
from core.flows.agents.handler import advice_on
from core.handoff.queue import queue_notice, waiting_notice
from core.handoff.ratings import ask_for_rating, record_rating
from core.handoff.request_endings import hear_of_request, withdraw_request
from core.handoff.staff_posts import StaffFormatter
from core.replies.buttons import commands_for_press
from core.state.commands import (
    BackOut,
    Clarify,
    Command,
    Decided,
    FetchPerson,
    No,
    OfferForPicture,
    Rate,
    Say,
    SmallTalk,
    StartTask,
    Yes,
)
from core.state.draft import Draft
from core.state.turn import Turn

_NOTICES = {"claimed": "staff_joined", "assigned": "ticket_assigned", "reopened": "ticket_reopened"}


async def look_up_ticket(turn: Turn) -> None:
    """Loads the conversation's ticket. A closed ticket is loaded only for a turn that handles a staff event."""
    event = turn.message.from_staff
    if ticket_id := turn.conversation.ticket or (event and event.ticket):
        ticket = await turn.services.records.ticket(ticket_id)
        if ticket and (event or ticket.status != "closed"):
            turn.case.found = turn.case.ticket = ticket


def remember_ticket(turn: Turn) -> None:
    ticket, conversation = turn.case.open_ticket, turn.conversation
    if not ticket:
        conversation.told_waiting_at = None
    conversation.ticket = ticket.id if ticket else None


async def handle_staff_event(turn: Turn, event: StaffEvent) -> list[Draft]:
    """Returns the replies to a staff event. The result of an approval is sent even if staff have claimed the ticket."""
    if event.approval in turn.conversation.held:
        return await release_held_drafts(turn, event)
    if event.approval and (heard := hear_of_request(turn, event)) is not None:
        return heard
    if event.approval:
        decided = Decided(approval=event.approval, approved=event.kind == "approved", reason=event.reason)
        return await execute_commands(turn, [decided])
    if event.kind == "advice":
        return await _advise_staff(turn)
    if notice := _NOTICES.get(event.kind):
        return [turn.say("handoff", notice)]
    if event.kind == "released":
        return [queue_notice(turn, "ticket_released")]
    ticket = turn.case.ticket
    # The customer has asked for a person again since this ticket was closed.
    if not ticket or ticket.id != event.ticket:
        return []
    turn.conversation.reset_context()
    closing = turn.say("answered", "ticket_lapsed" if event.kind == "lapsed" else "ticket_closed")
    return [closing, ask_for_rating(turn, ticket.id)] if ticket.first_reply_at else [closing]


async def _advise_staff(turn: Turn) -> list[Draft]:
    """Adds to the ticket what the debates on its pending requests conclude. The customer is sent nothing."""
    formatter = StaffFormatter(turn.desk)
    for task in turn.conversation.parked:
        if finding := await advice_on(turn, task, formatter.language):
            advice = {"choice": finding.choice, "reason": finding.answers[0].text}
            turn.case.events.append(formatter.event(turn.services.clock(), "agent_advice", **advice))
    return []


async def handle_while_claimed(turn: Turn) -> list[Draft]:
    """Sends no reply, because staff have claimed the conversation. The buttons to rate and withdraw still work."""
    with turn.recorder.step("with staff") as step:
        step.note(ticket=turn.conversation.ticket)
        for command in commands_for_press(turn, turn.message.press) if turn.message.press else ():
            if isinstance(command, Rate):
                await record_rating(turn, command)
            elif isinstance(command, BackOut) and turn.conversation.parked_for(command.approval or ""):
                return [withdraw_request(turn, command.approval)]
    return []


async def handle_while_waiting(turn: Turn, commands: Sequence[Command]) -> list[Draft]:
    """Runs flows and answers from documents while the customer waits. Everything else is left for staff."""
    with turn.recorder.step("waiting for staff") as step:
        step.note(ticket=turn.conversation.ticket)
    for command in commands:
        if isinstance(command, FetchPerson) and _is_left_for_staff(turn, command):
            # This may raise the ticket's priority, but the customer gets no extra notice for it.
            await execute_commands(turn, [command])
    kept = [command for command in commands if not _is_left_for_staff(turn, command)]
    drafts = [draft for draft in await execute_commands(turn, kept) if not _is_a_miss(turn, draft)] if kept else []
    if isinstance(turn.conversation.on_yes, FetchPerson):
        turn.conversation.on_yes = None
    return drafts or waiting_notice(turn)


def _is_a_miss(turn: Turn, draft: Draft) -> bool:
    """An offer of sections counts as one: staff will answer better than a guess."""
    return draft.outcome == "no_answer" or draft.text == turn.say("asked", "which_section").text


def _is_left_for_staff(turn: Turn, command: Command) -> bool:
    if isinstance(command, FetchPerson):
        return bool(command.intent or command.angry)
    # A message that chases staff, such as "where is everyone?", must not start a task.
    if isinstance(command, StartTask):
        return not command.values and turn.desk.cues.has(turn.desk.fold(command.request), "chasing")
    if isinstance(command, Yes | No):
        return not (command.confirmation or turn.conversation.task or turn.conversation.on_yes)
    return isinstance(command, SmallTalk | Clarify | OfferForPicture) or (
        isinstance(command, Say) and not command.intent
    )
