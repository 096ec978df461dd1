"""Builds the result of a turn, which the caller commits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.alerts import Alert
from core.context import Turn
from core.dialogue.buttons import label_of
from core.dialogue.state import Conversation, Exchange
from core.handoff.reporting import ticket_change
from core.memory.hearing import HIDDEN, discreetly
from core.memory.memory import Memory
from core.memory.noting import to_store
from core.messages import Outbound
from core.replies.composing import compose, outcome_of
from core.replies.draft import Draft
from core.staff.posts import StaffVoice
from core.staff.tickets import Rating, TicketChange
from core.tracing.recording import Recording
from core.tracing.trace import Trace

REMEMBERED_CHARACTERS = 600


@dataclass(frozen=True)
class TurnResult:
    """Everything that a turn produced. It is stored in one transaction."""

    trace: Trace
    conversation: Conversation
    replies: tuple[Outbound, ...]
    alerts: tuple[Alert, ...] = ()
    erase_user: bool = False
    ticket: TicketChange | None = None
    rating: Rating | None = None
    gives_way: bool = False
    """Whether the turn made no outside change, and so is run again if staff claim or close its ticket before the
    commit.
    """
    memories: tuple[Memory, ...] = ()
    recording: Recording | None = None
    erasure_notice: str = ""
    """The notice for staff about each open ticket that is erased with the user."""


def result_of(turn: Turn, drafts: Sequence[Draft]) -> TurnResult:
    found = turn.case.found
    gives_way = not turn.message.from_staff and all(draft.outcome != "done" for draft in drafts)
    replies = (compose(turn, drafts).yielding_to(found.id if found and gives_way else None),) if drafts else ()
    trace = _trace(turn, drafts, replies)
    change = ticket_change(turn, trace)
    _move_on(turn, trace, replies)
    result = TurnResult(
        trace,
        turn.conversation,
        replies,
        tuple(turn.alerts),
        ticket=change,
        rating=turn.case.rating,
        gives_way=gives_way,
        memories=to_store(turn),
    )
    return _erasing(turn, result) if turn.erase_user else result


def _trace(turn: Turn, drafts: Sequence[Draft], replies: Sequence[Outbound]) -> Trace:
    message, steps = turn.message, turn.recorder.steps()
    label = message.press and label_of(turn, message.press)
    return Trace(
        trace_id=turn.recorder.trace_id,
        conversation=message.conversation,
        user=message.user,
        at=turn.services.clock(),
        input=f"[{label}]" if label else message.shown,
        reply="\n\n".join(reply.text for reply in replies),
        language=turn.language,
        intent=turn.intent,
        outcome="handoff" if turn.case.ticket and not drafts else outcome_of(drafts),
        ms=steps[0].ms,
        desk_version=turn.desk.version,
        steps=steps,
        currency=turn.desk.settings.models.currency,
    )


def _move_on(turn: Turn, trace: Trace, replies: Sequence[Outbound]) -> None:
    """Adds the turn to its conversation."""
    message, conversation = turn.message, turn.conversation
    conversation.last_turn_at = trace.at
    if conversation.language or any(character.isalpha() for character in message.text):
        conversation.language = turn.language  # A language that was only guessed, as for /start, is not stored.
    for reply in replies:
        discreet = "" if message.command else discreetly(turn)
        exchange = Exchange(
            customer=trace.input[:REMEMBERED_CHARACTERS],
            desk=reply.text[:REMEMBERED_CHARACTERS],
            outcome=trace.outcome,
            attachments=message.attachments,
            trace_id=trace.trace_id,
            discreet=discreet[:REMEMBERED_CHARACTERS] if HIDDEN in discreet else None,
        )
        conversation.add(exchange)
        conversation.last_buttons = [button.id for button in reply.buttons]


def _erasing(turn: Turn, result: TurnResult) -> TurnResult:
    """Removes the user's data from the result of the turn that erases them."""
    first_step = result.trace.steps[0].model_copy(update={"input_hash": ""})
    return replace(
        result,
        trace=result.trace.model_copy(update={"input": "", "steps": (first_step,)}),
        conversation=Conversation(language=result.conversation.language),
        ticket=None,
        erase_user=True,
        erasure_notice=StaffVoice(turn.desk).label("staff_erased"),
    )
