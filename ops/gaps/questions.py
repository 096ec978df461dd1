"""What a turn's trace says of what the customer asked, and of how sure the router was."""

import re

from adapters.store.gap_feeds import Heard
from adapters.store.gap_tables import GapQuestionRow, UnsureRoutingRow
from core.desk.desk import DeskFiles
from core.routing.routing import Routing
from core.text.clipping import clipped
from core.tools.fingerprint import fingerprint
from core.tracing.trace import Step, Trace
from ops.gaps.masking import Masker, unmarked
from ops.gaps.words import Words

LONGEST = 300
_NOT_WORDS = re.compile(r"^\[[^]]*\]$|^(?:\[[a-z]+\] ?)+|^/\w+")
"""Matches the way that a trace records a button press, attachments or a command."""
_REQUESTS = ("ask", "clarify", "start_task")
_ROUTED = (*_REQUESTS, "fetch_person", "chat", "say")
_VERDICT = Routing.model_fields.keys() - {"why"}


class Reader:
    def __init__(self, desk: DeskFiles) -> None:
        self.desk, self.words = desk, Words(desk)

    def unanswered(self, heard: Heard) -> GapQuestionRow | None:
        if not is_unanswered(heard.trace):
            return None
        return self.question(heard.trace, self._masker(heard), unanswered=True)

    def rated_down(self, heard: Heard) -> GapQuestionRow | None:
        return self.question(heard.trace, self._masker(heard), rated_down=True)

    def question(self, trace: Trace, masked: Masker, **reasons: bool) -> GapQuestionRow | None:
        """Returns the question that the customer asked in this turn, or None if there was none."""
        requests = _missed(trace) or [said for each in _commands(trace, *_REQUESTS) if (said := _request(each))]
        if not (requests or _is_for_staff(trace)):
            return None
        follows = next((step.notes["follows"] for step in _steps(trace, "answer") if "follows" in step.notes), "")
        # # A request that comes from a button has no route step.
        is_whole = len(_commands(trace)) == 1 and bool(_steps(trace, "route"))
        said = f"{follows} {_typed(trace) if is_whole or not requests else requests[0]}"
        if not (text := self.words.question(masked(said), to_staff=not requests)):
            return None
        about = {"trace_id": trace.trace_id, "user_id": trace.user, "at": trace.at, "language": trace.language}
        return GapQuestionRow.model_validate({"text": clipped(text, LONGEST), **about, **reasons})

    def unsure(self, heard: Heard) -> UnsureRoutingRow | None:
        """Returns the routing if a model made it or the router was unsure, by the same threshold as for asking a model.

        If the message was routed in parts, the longest part is used.
        """
        trace = heard.trace
        routed = [step.notes for step in _steps(trace, "route") if "tier" in step.notes]
        if not (routed and _commands(trace, *_ROUTED)):
            return None
        notes = max(reversed(routed), key=lambda notes: len(notes["text"]))
        routing = Routing.model_validate({name: notes[name] for name in _VERDICT & notes.keys()})
        is_sure = max(routing.confidence, routing.out_of_scope) >= self.desk.settings.routing.ask_model_below
        if not routing.candidates or (is_sure and not routing.torn and not routing.by_model):
            return None
        text = self._masker(heard)(notes["text"])
        if len(text) > LONGEST or not any(map(str.isalpha, unmarked(text))) or self.words.is_abuse(text):
            return None
        return UnsureRoutingRow(
            trace_id=trace.trace_id,
            user_id=trace.user,
            at=trace.at,
            text=text,
            key=fingerprint("routing", self.desk.fold(text)),
            routing=routing.model_dump_json(),
        )

    def _masker(self, heard: Heard) -> Masker:
        return Masker(self.desk, [heard.trace], [heard.name])


def is_unanswered(trace: Trace) -> bool:
    """Returns whether a question in this turn got no answer.

    The outcome alone does not show that if the customer is waiting for staff or asked several questions.
    """
    is_hidden = len(_commands(trace, *_REQUESTS)) > 1 or bool(_steps(trace, "waiting for staff"))
    return trace.outcome == "no_answer" or (is_hidden and bool(_missed(trace)))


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
