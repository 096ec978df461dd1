"""A request is a group of a message's clauses together with their routing result."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.context import Turn
from core.dialogue.clauses import Clause
from core.dialogue.cues import Cue
from core.routing.intents import Intent
from core.routing.routing import Routing
from core.values.scan import Find

SURE = 0.6
CHANGES_THE_SUBJECT = 0.75
_LEAST_TO_ACT = 0.4
_TALK: tuple[Cue, ...] = ("reference", "correction", "lead_in", "agreement", "no", "joiner", "conjunction", "unit")


@dataclass(frozen=True)
class Request:
    clauses: tuple[Clause, ...]
    routing: Routing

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


async def route(turn: Turn, text: str, *, with_model: bool = True) -> Routing:
    with turn.recorder.step("route", text) as step:
        routing = await turn.desk.router.route(text, turn.asker if with_model else None)
        step.output(routing.intent, cached=routing.tier == "cache")
        step.note(text=text, **routing.model_dump())
    # An uncertain question is checked against the documents. Nothing checks other intents, so they are dropped.
    is_weak = routing.confidence < max(_LEAST_TO_ACT, routing.out_of_scope) and not (routing.torn or routing.group)
    acts = intent_of(turn, routing.intent).handler != "documents"
    return as_intent(routing, None) if is_weak and acts and not routing.by_model else routing


def intent_of(turn: Turn, name: str | None) -> Intent:
    return turn.desk.intents.get(name or "") or Intent()


def as_intent(routing: Routing, name: str | None) -> Routing:
    return routing.model_copy(update={"intent": name, "torn": False})


def as_question(turn: Turn, routing: Routing) -> Routing:
    """Returns the routing result with only the intents that the documents answer."""
    kept = tuple(each for each in routing.candidates if intent_of(turn, each.intent).handler == "documents")
    name = routing.intent if intent_of(turn, routing.intent).handler == "documents" else None
    return as_intent(routing, name).model_copy(update={"candidates": kept})


def with_code(turn: Turn, routing: Routing) -> str | None:
    """Returns the likeliest `with_code` intent, which a question becomes when it names one record."""
    chances = {each.intent: each.chance for each in routing.candidates}
    return max(intent_of(turn, routing.intent).with_code, key=lambda name: chances.get(name, 0), default=None)


def has_code(turn: Turn, finds: Sequence[Find]) -> bool:
    return any(turn.desk.values[find.name].starts and find.opaque for find in finds)


def takes_record(turn: Turn, flow: str | None) -> bool:
    return flow is not None and turn.desk.settings.identity.record in turn.desk.flows[flow].values


def supposes(turn: Turn, request: Request) -> bool:
    return any(turn.desk.cues.has(clause.folded, "supposing") for clause in request.clauses)


def says_only_values(turn: Turn, request: Request, *besides: Cue) -> bool:
    return bool(request.finds) and all(is_mere_talk(turn, clause, *besides) for clause in request.clauses)


def is_mere_talk(turn: Turn, clause: Clause, *besides: Cue) -> bool:
    """Returns whether the clause contains only cue words and values."""
    return not turn.desk.cues.rest(clause.bare, *_TALK, *besides)
