"""The requests that a message makes: most often one, at most three."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.context import Turn
from core.dialogue.clauses import Clause
from core.dialogue.cues import Cue
from core.routing.intents import Intent
from core.routing.routing import Routing
from core.values.scan import Find

MOST_REQUESTS = 3
SURE = 0.6
_MOST_PARTS = 6


@dataclass(frozen=True)
class Request:
    clauses: tuple[Clause, ...]
    routing: Routing

    @property
    def text(self) -> str:
        return _text(self.clauses)

    @property
    def finds(self) -> list[Find]:
        return [find for clause in self.clauses for find in clause.finds]

    @property
    def is_sure(self) -> bool:
        return self.routing.intent is not None and self.routing.confidence >= SURE


def _text(clauses: Sequence[Clause]) -> str:
    return " ".join("".join(clause.text for clause in clauses).split()).strip(" ,，、")


async def route(turn: Turn, text: str, *, with_model: bool = True) -> Routing:
    with turn.recorder.step("route", text) as step:
        routing = await turn.desk.router.route(text, turn.asker if with_model else None)
        step.output(routing.intent, cached=routing.tier == "cache")
        step.note(text=text, **routing.model_dump())
    return routing


def intent_of(turn: Turn, name: str | None) -> Intent:
    return turn.desk.intents.get(name or "") or Intent()


def as_intent(routing: Routing, name: str | None) -> Routing:
    return routing.model_copy(update={"intent": name, "torn": False})


def as_question(turn: Turn, routing: Routing) -> Routing:
    """The routing with only the intents that the documents answer."""
    kept = tuple(each for each in routing.candidates if intent_of(turn, each.intent).handler == "documents")
    name = routing.intent if intent_of(turn, routing.intent).handler == "documents" else None
    return as_intent(routing, name).model_copy(update={"candidates": kept})


def is_question(turn: Turn, clauses: Sequence[Clause]) -> bool:
    return any(turn.desk.cues.has(clause.folded.rstrip(" ,.!。"), "question") for clause in clauses)


def has_code(turn: Turn, finds: Sequence[Find]) -> bool:
    return any(turn.desk.values[find.name].starts and find.opaque for find in finds)


def says_only_values(turn: Turn, request: Request) -> bool:
    talk: tuple[Cue, ...] = ("reference", "correction", "lead_in", "agreement", "no", "joiner", "conjunction", "unit")
    return bool(request.finds) and not any(turn.desk.cues.rest(clause.bare, *talk) for clause in request.clauses)


async def requests_in(turn: Turn, clauses: Sequence[Clause], *, with_model: bool) -> list[Request]:
    """A message is one request unless its parts each stand alone and ask for different things."""
    parts = _parts(turn, clauses)
    found: list[Request] = []
    if 1 < len(parts) <= _MOST_PARTS:
        found = _distinct(
            turn, [Request(tuple(part), await route(turn, _text(part), with_model=False)) for part in parts]
        )
    if len(found) > 1:
        return found[:MOST_REQUESTS]
    whole = Request(tuple(clauses), await route(turn, _text(clauses), with_model=with_model))
    return [Request(whole.clauses, found[0].routing) if found and found[0].is_sure and not whole.is_sure else whole]


def _stands_alone(turn: Turn, clauses: Sequence[Clause]) -> bool:
    asks = is_question(turn, clauses) or any(turn.desk.cues.has(clause.folded, "request") for clause in clauses)
    return asks or any(has_code(turn, clause.finds) and turn.desk.cues.rest(clause.bare) for clause in clauses)


def _parts(turn: Turn, clauses: Sequence[Clause]) -> list[list[Clause]]:
    """A clause that only sets the scene stays with the request of its own sentence."""
    parts: list[list[Clause]] = []
    for index, clause in enumerate(clauses):
        sentence = [clause]
        for later in clauses[index + 1 :] if clause.joint == "stop" else ():
            if later.joint in ("stop", "joiner"):
                break
            sentence.append(later)
        linked = clause.joint in ("joiner", "conjunction")
        if not parts or linked or (_stands_alone(turn, sentence) and _stands_alone(turn, parts[-1])):
            parts.append([])
        parts[-1].append(clause)
    return parts


def _distinct(turn: Turn, parts: Sequence[Request]) -> list[Request]:
    kept = [parts[0]]
    for part in parts[1:]:
        if _are_two(turn, kept[-1], part):
            kept.append(part)
        else:
            kept[-1] = Request(kept[-1].clauses + part.clauses, _leading(turn, kept[-1], part).routing)
    return kept


def _gives_way(turn: Turn, one: Request, other: Request) -> bool:
    intent = intent_of(turn, one.routing.intent)
    return intent.handler == "small_talk" or other.routing.intent in intent.gives_way_to


def _leading(turn: Turn, first: Request, second: Request) -> Request:
    def weight(one: Request, other: Request) -> tuple[bool, bool, bool, float]:
        alone = _stands_alone(turn, one.clauses)
        return one.is_sure, not _gives_way(turn, one, other), alone, one.routing.confidence

    return first if weight(first, second) >= weight(second, first) else second


def _are_two(turn: Turn, first: Request, second: Request) -> bool:
    both = (first, second)
    intents = [intent_of(turn, each.routing.intent) for each in both]
    same = first.routing.intent == second.routing.intent or (intents[0].flow and intents[0].flow == intents[1].flow)
    if same or _gives_way(turn, first, second) or _gives_way(turn, second, first):
        return False
    joint, alone = second.clauses[0].joint, [_stands_alone(turn, each.clauses) for each in both]
    if not all(each.is_sure for each in both):
        # A question that nothing answers still deserves its "I don't have that", if it was plainly a second one.
        plain = [
            each.is_sure or (stands and each.routing.out_of_scope >= SURE)
            for each, stands in zip(both, alone, strict=True)
        ]
        return all(plain) and joint != "pause" and (joint != "conjunction" or all(alone))
    if joint == "conjunction" and not all(alone):
        return all(intent.handler == "documents" for intent in intents)
    return True
