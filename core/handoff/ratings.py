"""Asks customers to rate an answer or staff's help, and records their ratings."""

from collections.abc import Sequence

from core.base.ids import TraceId
from core.replies.buttons import offer_button, person_button, rating_buttons
from core.state.commands import Rate
from core.state.draft import Draft
from core.state.tickets import Rating
from core.state.turn import Turn


def ask_for_rating(turn: Turn, ticket: str) -> Draft:
    scores = (offer_button(turn, str(score), Rate(kind="ticket", subject=ticket, score=score)) for score in range(1, 6))
    return turn.say("answered", "ask_rating").with_buttons(*scores)


def with_rating_buttons(turn: Turn, drafts: Sequence[Draft]) -> list[Draft]:
    """Adds rating buttons to an answer from the documents, if its only other buttons lead to other sections."""
    plain = all(draft.outcome == "answered" and (draft.sources or not draft.buttons) for draft in drafts)
    plain = plain and not any(person_button(turn) in draft.buttons for draft in drafts)
    if not (plain and any(draft.sources for draft in drafts) and turn.desk.settings.staff.rate_answers):
        return list(drafts)
    return [*drafts[:-1], drafts[-1].with_buttons(*rating_buttons(turn))]


async def record_rating(turn: Turn, command: Rate) -> Draft:
    if command.kind == "answer" and not await _was_said_here(turn, TraceId(command.subject)):
        return turn.say("answered", "button_lapsed")
    turn.case.rating = Rating(**command.model_dump(exclude={"do"}), user_id=turn.message.user, at=turn.services.clock())
    if command.score:
        return turn.say("answered", "rated")
    return turn.say("answered", "rated_unhelpful").with_buttons(person_button(turn))


async def _was_said_here(turn: Turn, trace_id: TraceId) -> bool:
    here, replies = turn.message.address, await turn.services.records.replies(trace_id)
    return any((reply.address.channel, reply.address.chat) == (here.channel, here.chat) for reply in replies)
