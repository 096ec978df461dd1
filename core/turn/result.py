"""Builds the result of a turn, which the caller commits."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from core.base.alerts import Alert
from core.base.messages import Outbound
from core.handoff.staff_posts import StaffFormatter
from core.handoff.ticket_update import ticket_change
from core.memory.redaction import HIDDEN, redacted_text
from core.memory.writer import memories_to_store
from core.replies.buttons import button_label
from core.replies.composer import compose_reply, outcome_of
from core.state.conversation import Conversation, Exchange
from core.state.draft import Draft
from core.state.memory import Memory
from core.state.tickets import ApprovalUpdates, Rating, TicketChange
from core.state.turn import Turn
from core.tracing.trace import Trace
from core.turn.recording import Recording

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
    rerun_on_takeover: bool = False
    """Whether the turn made no outside change, and so is run again if staff claim or close its ticket before the
    commit.
    """
    memories: tuple[Memory, ...] = ()
    recording: Recording | None = None
    approvals: ApprovalUpdates = field(default_factory=ApprovalUpdates)
    change_keys: frozenset[str] | None = None
    """The keys of the changes that the turn accounts for, or None if it could make none. The commit is refused if the
    ledger holds another for this turn, which a stalled process may have begun meanwhile.
    """
    erasure_notice: str = ""
    """The notice for staff about each open ticket that is erased with the user."""


def build_turn_result(turn: Turn, drafts: Sequence[Draft], *, could_change: bool = False) -> TurnResult:
    found = turn.case.found
    rerun_on_takeover = not turn.message.from_staff and all(draft.outcome != "done" for draft in drafts)
    may_be_dropped = rerun_on_takeover and not turn.has_news
    replies = (
        (compose_reply(turn, drafts).dropped_if_claimed(found.id if found and may_be_dropped else None),)
        if drafts
        else ()
    )
    trace = _trace(turn, drafts, replies)
    change = ticket_change(turn, trace)
    _update_conversation(turn, trace, replies)
    result = TurnResult(
        trace,
        turn.conversation,
        replies,
        tuple(turn.alerts),
        ticket=change,
        rating=turn.case.rating,
        rerun_on_takeover=rerun_on_takeover,
        memories=memories_to_store(turn),
        approvals=turn.approvals,
        change_keys=frozenset(turn.changes.by_key) if could_change else None,
    )
    return _without_user_data(turn, result) if turn.erase_user else result


def _trace(turn: Turn, drafts: Sequence[Draft], replies: Sequence[Outbound]) -> Trace:
    message, steps = turn.message, turn.recorder.steps()
    label = message.press and button_label(turn, message.press)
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


def _update_conversation(turn: Turn, trace: Trace, replies: Sequence[Outbound]) -> None:
    """Adds the turn to its conversation."""
    message, conversation = turn.message, turn.conversation
    conversation.last_turn_at = trace.at
    if conversation.language or any(character.isalpha() for character in message.text):
        conversation.language = turn.language  # A language that was only guessed, as for /start, is not stored.
    for reply in replies:
        discreet = "" if message.command else redacted_text(turn)
        exchange = Exchange(
            customer=trace.input[:REMEMBERED_CHARACTERS],
            desk=reply.text[:REMEMBERED_CHARACTERS],
            outcome=trace.outcome,
            attachments=message.attachments,
            trace_id=trace.trace_id,
            at=trace.at,
            origin="staff" if message.from_staff else "pressed" if message.press or message.command else "typed",
            discreet=discreet[:REMEMBERED_CHARACTERS] if HIDDEN in discreet else None,
        )
        conversation.add(exchange)
        conversation.last_buttons = [button.id for button in reply.buttons]


def _without_user_data(turn: Turn, result: TurnResult) -> TurnResult:
    """Removes the user's data from the result of the turn that erases them."""
    first_step = result.trace.steps[0].model_copy(update={"input_hash": ""})
    return replace(
        result,
        trace=result.trace.model_copy(update={"input": "", "steps": (first_step,)}),
        conversation=Conversation(**result.conversation.model_dump(include={"language", "stopped_messages"})),
        ticket=None,
        erase_user=True,
        erasure_notice=StaffFormatter(turn.desk).label("staff_erased"),
    )
