"""A request is a group of a message's clauses together with their routing result."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.routing.result import RouteResult
from core.state.intents import SURE, intent_of
from core.state.scan import Find
from core.state.turn import Turn
from core.text.cues import Cue
from core.understanding.clauses import Clause

CHANGES_THE_SUBJECT = 0.75
_TALK: tuple[Cue, ...] = ("reference", "correction", "lead_in", "agreement", "no", "joiner", "conjunction", "unit")


@dataclass(frozen=True)
class Request:
    clauses: tuple[Clause, ...]
    routing: RouteResult

    @property
    def text(self) -> str:
        return text_of(self.clauses)

    @property
    def finds(self) -> list[Find]:
        return [find for clause in self.clauses for find in clause.finds]

    @property
    def asks(self) -> bool:
        return any(clause.asks for clause in self.clauses)

    @property
    def demands(self) -> bool:
        return any(clause.demands for clause in self.clauses)

    @property
    def is_sure(self) -> bool:
        """Whether the request surely has a known intent. That includes a close call between two intents."""
        routing = self.routing
        return routing.torn or (routing.intent is not None and (routing.confidence >= SURE or routing.tier == "llm"))


def text_of(clauses: Sequence[Clause]) -> str:
    return " ".join("".join(clause.text for clause in clauses).split()).strip(" ,，、")


def intent_with_code(turn: Turn, routing: RouteResult) -> str | None:
    """Returns the likeliest `intent_with_code` intent, which a question becomes when it names one record."""
    chances = {each.intent: each.chance for each in routing.candidates}
    return max(intent_of(turn, routing.intent).with_code, key=lambda name: chances.get(name, 0), default=None)


def has_code(turn: Turn, finds: Sequence[Find]) -> bool:
    return any(turn.desk.values[find.name].starts and find.opaque for find in finds)


def takes_record(turn: Turn, flow: str | None) -> bool:
    return flow is not None and turn.desk.settings.identity.record in turn.desk.flows[flow].values


def is_hypothetical(turn: Turn, request: Request) -> bool:
    return any(turn.desk.cues.has(clause.folded, "supposing") for clause in request.clauses)


def says_only_values(turn: Turn, request: Request, *besides: Cue) -> bool:
    return bool(request.finds) and all(has_only_cues(turn, clause, *besides) for clause in request.clauses)


def has_only_cues(turn: Turn, clause: Clause, *besides: Cue) -> bool:
    """Returns whether the clause contains only cue words and values."""
    return not turn.desk.cues.rest(clause.bare, *_TALK, *besides)
