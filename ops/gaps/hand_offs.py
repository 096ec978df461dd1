"""From a ticket to what the customer wanted, and what staff told them."""

from collections.abc import Mapping
from datetime import timedelta

from adapters.store.gap_feeds import Heard
from adapters.store.gap_tables import GapQuestionRow
from adapters.store.tickets import Thread
from core.staff.tickets import FOR_APPROVAL
from ops.gaps.masking import Masker
from ops.gaps.questions import Reader, is_unanswered

LONGEST_ANSWER = 2000
_IGNORED_REASONS = (FOR_APPROVAL, "switched")


def questions_in(thread: Thread, turns: Mapping[str, Heard], reader: Reader) -> list[GapQuestionRow]:
    """Returns a ticket's questions with staff's answers: the original question and those asked after an answer."""
    ticket = thread.ticket
    if ticket.reason in _IGNORED_REASONS:
        return []
    names = {ticket.user_name, *(line.author for line in thread.lines)}
    masked = Masker(reader.desk, (heard.trace for heard in turns.values()), names, ticket.records)
    asked = {key: row for key, heard in turns.items() if (row := reader.question(heard.trace, masked))}
    if not (first := _opened_for(thread, turns, asked, reader)):
        return []
    answers: dict[str, list[str]] = {first: []}
    current = first
    for line in thread.lines:
        if line.kind == "staff" and line.at >= asked[current].at and (said := reader.words.answer(masked(line.text))):
            answers[current].append(said)
        elif line.kind == "customer" and line.trace_id in asked and answers[current] and reader.words.asks(line.text):
            current = str(line.trace_id)
            answers[current] = []
    for key, said_to_it in answers.items():
        asked[key].ticket_id, asked[key].answer = ticket.id, "\n".join(said_to_it)[:LONGEST_ANSWER]
    return [asked[key] for key in answers]


def _opened_for(
    thread: Thread, turns: Mapping[str, Heard], asked: Mapping[str, GapQuestionRow], reader: Reader
) -> str | None:
    """Returns the trace ID of the question that the ticket was opened for.

    In order of preference, that is the question that had just failed, the first one put to staff, or the last one asked
    before the handoff even though it was answered.
    """
    if not (opening := turns.get(thread.ticket.trace_id)):
        return None
    idle, opened_at = timedelta(minutes=reader.desk.settings.limits.idle_minutes), opening.trace.at
    before = [key for key, row in asked.items() if opened_at - idle <= row.at <= opened_at][-1:]
    after = [key for key, row in asked.items() if row.at > opened_at and turns[key].trace.outcome == "handoff"]
    failed = [key for key in before if key == opening.trace.trace_id or is_unanswered(turns[key].trace)]
    told = (line.at for line in thread.lines if line.kind == "staff" and reader.words.answer(line.text))
    if before and (answered_at := next(told, None)):
        after = [key for key in after if asked[key].at < answered_at]
    return next(iter([*failed, *after, *before]), None)
