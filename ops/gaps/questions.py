"""Extracts customers' questions and unsure routings from traces, and staff's answers from tickets."""

import re
from collections.abc import Iterable, Mapping
from datetime import timedelta

from adapters.store.repositories.gaps import TurnWithName
from adapters.store.repositories.tickets import TicketThread
from adapters.store.tables.gaps import GapQuestionRow, SectionChoiceRow, UnsureRoutingRow
from core.base.ids import fingerprint
from core.desk.desk import DeskFiles
from core.routing.result import RouteResult
from core.state.tickets import FOR_APPROVAL
from core.text.sentences import clipped
from core.tracing.trace import Step, Trace
from ops.gaps.placeholders import Masker, without_placeholders
from ops.gaps.words import SmallTalkFilter

LONGEST = 300
_NOT_WORDS = re.compile(r"^\[[^]]*\]$|^(?:\[[a-z]+\] ?)+|^/\w+")
"""Matches the way that a trace records a button press, attachments or a command."""
_REQUESTS = ("ask", "clarify", "start_task")
_VERDICT = RouteResult.model_fields.keys() - {"why"}

LONGEST_ANSWER = 2000
_IGNORED_REASONS = (FOR_APPROVAL, "switched")
_ROUTED = (*_REQUESTS, "fetch_person", "chat", "say")


class TraceReader:
    def __init__(self, desk: DeskFiles) -> None:
        self.desk, self.words = desk, SmallTalkFilter(desk)

    def unanswered(self, heard: TurnWithName) -> GapQuestionRow | None:
        if not is_unanswered(heard.trace):
            return None
        return self.question(heard.trace, self._masker(heard), unanswered=True)

    def turned_down(self, heard: TurnWithName) -> GapQuestionRow | None:
        """Returns the question of a turn whose offer got "none of these"."""
        return self.question(heard.trace, self._masker(heard), unanswered=True)

    def choice(self, heard: TurnWithName, scopes: Mapping[str, str]) -> SectionChoiceRow | None:
        """Returns the question of a turn, with the section that `scopes` has for that turn."""
        if not (asked := self.question(heard.trace, self._masker(heard))):
            return None
        return SectionChoiceRow(
            **asked.model_dump(include={"trace_id", "user_id", "at", "text"}), scope=scopes[asked.trace_id]
        )

    def rated_down(self, heard: TurnWithName) -> GapQuestionRow | None:
        return self.question(heard.trace, self._masker(heard), rated_down=True)

    def question(self, trace: Trace, masked: Masker, **reasons: bool) -> GapQuestionRow | None:
        """Returns the question that the customer asked in this turn, or None if there was none."""
        requests = _missed(trace) or [said for each in _commands(trace, *_REQUESTS) if (said := _request(each))]
        if not (requests or _is_for_staff(trace)):
            return None
        follows = next((step.notes["follows"] for step in _steps(trace, "answer") if "follows" in step.notes), "")
        # A request that comes from a button has no route step.
        is_whole = len(_commands(trace)) == 1 and bool(_steps(trace, "route"))
        said = f"{follows} {_typed(trace) if is_whole or not requests else requests[0]}"
        if not (text := self.words.question(masked(said), to_staff=not requests)):
            return None
        about = {"trace_id": trace.trace_id, "user_id": trace.user, "at": trace.at, "language": trace.language}
        return GapQuestionRow.model_validate({"text": clipped(text, LONGEST), **about, **reasons})

    def unsure(self, heard: TurnWithName) -> UnsureRoutingRow | None:
        """Returns the routing if a model made it or the router was unsure, by the same threshold as for asking a model.

        If the message was routed in parts, the longest part is used.
        """
        trace = heard.trace
        routed = [step.notes for step in _steps(trace, "route") if "tier" in step.notes]
        if not (routed and _commands(trace, *_ROUTED)):
            return None
        notes = max(reversed(routed), key=lambda notes: len(notes["text"]))
        routing = RouteResult.model_validate({name: notes[name] for name in _VERDICT & notes.keys()})
        is_sure = max(routing.confidence, routing.out_of_scope) >= self.desk.settings.routing.ask_model_below
        if not routing.candidates or (is_sure and not routing.torn and not routing.by_model):
            return None
        text = self._masker(heard)(notes["text"])
        if len(text) > LONGEST or not any(map(str.isalpha, without_placeholders(text))) or self.words.is_abuse(text):
            return None
        return UnsureRoutingRow(
            trace_id=trace.trace_id,
            user_id=trace.user,
            at=trace.at,
            text=text,
            key=fingerprint("routing", self.desk.fold(text)),
            routing=routing.model_dump_json(),
        )

    def _masker(self, heard: TurnWithName) -> Masker:
        return Masker(self.desk, [heard.trace], [heard.name])


def is_unanswered(trace: Trace) -> bool:
    """Returns whether a question in this turn got no answer. An offer of sections is none, until one is chosen.

    The outcome alone does not show that if the customer is waiting for staff or asked several questions.
    """
    is_hidden = len(_commands(trace, *_REQUESTS)) > 1 or bool(_steps(trace, "waiting for staff"))
    is_offer = not trace.intent and any(step.notes.get("offered") for step in _steps(trace, "answer"))
    return trace.outcome == "no_answer" or is_offer or (is_hidden and bool(_missed(trace)))


def chosen_scopes(traces: Iterable[Trace]) -> dict[str, str]:
    """Returns the last section chosen for each turn that offered some. It is empty for "none of these"."""
    steps = (step for trace in sorted(traces, key=lambda trace: trace.at) for step in _steps(trace, "choose_section"))
    return {step.notes["asked_in"]: step.notes.get("scope", "") for step in steps if step.notes.get("asked_in")}


def _missed(trace: Trace) -> list[str]:
    asked, searches = _commands(trace, "ask"), _steps(trace, "answer")
    pairs = zip(asked, searches, strict=True) if len(asked) == len(searches) else ()
    return [_request(command) for command, step in pairs if not step.output_length]


def _is_for_staff(trace: Trace) -> bool:
    """Returns whether the message asked for a person or was passed straight to staff."""
    return bool(_commands(trace, "fetch_person") or _steps(trace, "with staff"))


def _typed(trace: Trace) -> str:
    return _NOT_WORDS.sub("", trace.input)


def _request(command: dict[str, str]) -> str:
    return "" if command.get("only_values") else command.get("question") or command.get("request", "")


def _commands(trace: Trace, *kinds: str) -> list[dict[str, str]]:
    commands = (command for step in _steps(trace, "understand") for command in step.notes.get("commands", ()))
    return [command for command in commands if not kinds or command["do"] in kinds]


def _steps(trace: Trace, name: str) -> list[Step]:
    return [step for step in trace.steps if step.name == name]


def questions_in(thread: TicketThread, turns: Mapping[str, TurnWithName], reader: TraceReader) -> list[GapQuestionRow]:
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
    thread: TicketThread, turns: Mapping[str, TurnWithName], asked: Mapping[str, GapQuestionRow], reader: TraceReader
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
