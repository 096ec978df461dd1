"""A request is a group of a message's clauses together with their routing result."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.routing.result import RouteResult
from core.state.intents import SURE
from core.state.scan import Find
from core.text.cues import Cue
from core.understanding.interface import View
from core.understanding.local.clauses import Clause

CHANGES_THE_SUBJECT = 0.75
_TALK: tuple[Cue, ...] = ("reference", "correction", "lead_in", "agreement", "no", "joiner", "conjunction", "unit")


@dataclass(frozen=True)
class Request:
    clauses: tuple[Clause, ...]
    routing: RouteResult
    is_part: bool = False
    """Whether the message holds other requests too. The router then saw only some of its words."""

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
        return routing.torn or (routing.intent is not None and routing.confidence >= SURE)


def text_of(clauses: Sequence[Clause]) -> str:
    return " ".join("".join(clause.text for clause in clauses).split()).strip(" ,，、")


def intent_with_code(view: View, routing: RouteResult) -> str | None:
    """Returns the likeliest `with_code` intent, which a question becomes when it names one record."""
    chances = {each.intent: each.chance for each in routing.candidates}
    return max(view.desk.intent(routing.intent).with_code, key=lambda name: chances.get(name, 0), default=None)


def has_code(view: View, finds: Sequence[Find]) -> bool:
    return any(view.desk.values[find.name].starts and find.opaque for find in finds)


def takes_record(view: View, flow: str | None) -> bool:
    return flow is not None and view.desk.settings.identity.record in view.desk.flows[flow].values


def is_hypothetical(view: View, request: Request) -> bool:
    return any(view.desk.cues.has(clause.folded, "supposing") for clause in request.clauses)


def says_only_values(view: View, request: Request, *besides: Cue) -> bool:
    return bool(request.finds) and all(has_only_cues(view, clause, *besides) for clause in request.clauses)


def has_only_cues(view: View, clause: Clause, *besides: Cue) -> bool:
    """Returns whether the clause contains only cue words and values."""
    return not view.desk.cues.rest(clause.bare, *_TALK, *besides)
