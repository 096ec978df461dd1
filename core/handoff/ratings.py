"""Asks customers to rate an answer or staff's help, and records their ratings."""

from collections.abc import Sequence

from core.context import Turn
from core.dialogue.buttons import mark_buttons, offer, person_button
from core.dialogue.commands import Rate
from core.ids import TraceId
from core.replies.draft import Draft
from core.staff.tickets import Rating


def ask_for_rating(turn: Turn, ticket: str) -> Draft:
    scores = (offer(turn, str(score), Rate(kind="ticket", subject=ticket, score=score)) for score in range(1, 6))
    return turn.say("answered", "ask_rating").with_buttons(*scores)


def with_marks(turn: Turn, drafts: Sequence[Draft]) -> list[Draft]:
    """Adds rating buttons to an answer from the documents, if the reply has no other buttons."""
    plain = all(draft.outcome == "answered" and not draft.buttons for draft in drafts)
    if not (plain and any(draft.sources for draft in drafts) and turn.desk.settings.staff.rate_answers):
        return list(drafts)
    return [*drafts[:-1], drafts[-1].with_buttons(*mark_buttons(turn))]


async def take_rating(turn: Turn, command: Rate) -> Draft:
    if command.kind == "answer" and not await _was_said_here(turn, TraceId(command.subject)):
        return turn.say("answered", "button_lapsed")
    turn.case.rating = Rating(**command.model_dump(exclude={"do"}), user_id=turn.message.user, at=turn.services.clock())
    if command.score:
        return turn.say("answered", "rated")
    return turn.say("answered", "rated_unhelpful").with_buttons(person_button(turn))


async def _was_said_here(turn: Turn, trace_id: TraceId) -> bool:
    here, replies = turn.message.address, await turn.services.records.replies(trace_id)
    return any((reply.address.channel, reply.address.chat) == (here.channel, here.chat) for reply in replies)
