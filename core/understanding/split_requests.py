"""Finds the requests that a message makes, at most three, and routes each."""

from collections.abc import Sequence
from dataclasses import replace

from core.routing.result import RouteResult
from core.state.intents import SURE, intent_of, route_text
from core.state.turn import Turn
from core.understanding.clauses import Clause
from core.understanding.requests import (
    CHANGES_THE_SUBJECT,
    Request,
    has_code,
    has_only_cues,
    is_hypothetical,
    says_only_values,
    takes_record,
    text_of,
)

_PLAIN = 0.85

MOST_REQUESTS = 3
_MOST_PARTS = 6
_SURELY_IN_SCOPE = 0.15


async def route_request(turn: Turn, clauses: Sequence[Clause], *, with_model: bool) -> Request:
    routing = await _past_the_codes(turn, clauses) or await route_text(turn, text_of(clauses), with_model=with_model)
    whole = Request(tuple(clauses), routing)
    if whole.routing.by_model:
        return whole
    return Request(whole.clauses, await _past_the_name(turn, whole) or await _past_the_scene(turn, whole) or routing)


def only_gives_codes(turn: Turn, clause: Clause) -> bool:
    """To the router, "my order number is…" is a wish to track the order."""
    codes = {name: value for name, value in turn.desk.values.items() if value.type in ("code", "last_digits")}
    labels = turn.desk.cues.compiled(tuple(cue for value in codes.values() for cue in value.cues))
    unlabelled = replace(clause, bare=labels.sub(" ", clause.bare))
    return all(find.name in codes for find in clause.finds) and has_only_cues(turn, unlabelled)


async def _past_the_codes(turn: Turn, clauses: Sequence[Clause]) -> RouteResult | None:
    if len(clauses) < 2 or not any(has_code(turn, clause.finds) for clause in clauses):
        return None
    telling = tuple(clause for clause in clauses if not only_gives_codes(turn, clause))
    if not 0 < len(telling) < len(clauses):
        return None
    rest = Request(telling, await route_text(turn, text_of(telling), with_model=False))
    intent = intent_of(turn, rest.routing.intent)
    return rest.routing if intent.with_code or (rest.is_sure and intent.flow) else None


async def _past_the_name(turn: Turn, whole: Request) -> RouteResult | None:
    """A name with "I want to return it" beside it is no question about the thing named."""
    desk = turn.desk
    names = [find for find in whole.finds if desk.values[find.name].starts and not find.opaque]
    about = desk.values[names[0].name].starts if names else None
    if not about or (whole.is_sure and not whole.routing.torn and intent_of(turn, whole.routing.intent).flow != about):
        return None
    text = whole.text
    for name in names:
        text = text.replace(name.reading.quote or "", "")
    routing = await route_text(turn, text, with_model=False)
    intent = intent_of(turn, routing.intent)
    if any(find.name in desk.flows[about].values for find in whole.finds if find not in names):
        # A price or a weight is asked for, unless it is the reason for something done to an order.
        is_other = takes_record(turn, intent.flow)
    else:
        is_other = intent.flow != about if intent.flow else bool(intent.scope)
    return routing if is_other and routing.confidence >= CHANGES_THE_SUBJECT else None


async def _past_the_scene(turn: Turn, whole: Request) -> RouteResult | None:
    """In "paid by card, where is it?", only the last clause asks for anything."""
    intent, last = intent_of(turn, whole.routing.intent), whole.clauses[-1]
    scene = whole.clauses[:-1]
    if not scene or not (last.asks or last.demands) or any(clause.asks or clause.demands for clause in scene):
        return None
    if is_hypothetical(turn, whole) or intent.handler != "documents" or whole.routing.out_of_scope >= 0.5:
        return None
    routing = await route_text(turn, text_of([last]), with_model=False)
    acts = intent_of(turn, routing.intent).flow and routing.intent not in intent.with_code
    return routing if acts and routing.confidence >= _PLAIN else None


async def requests_in(turn: Turn, clauses: Sequence[Clause], *, with_model: bool) -> list[Request]:
    """A message is one request unless its parts each stand alone and ask for different things."""
    found = _distinct(turn, await _routed(turn, _parts(turn, clauses)))
    if len(found) > 1:
        return found[:MOST_REQUESTS]
    whole = await route_request(turn, clauses, with_model=with_model)
    if intent_of(turn, whole.routing.intent).gives_way_to:  # a long story of a fault drowns a short "refund please"
        for part in await _routed(turn, [[clause] for clause in clauses if _says_something(turn, clause)]):
            if (part.is_sure or part.demands) and not part.routing.torn and _gives_way(turn, whole, part):
                return [Request(whole.clauses, part.routing)]
    is_blurred = not whole.is_sure and whole.routing.out_of_scope < 0.5
    if is_blurred and found and found[0].is_sure and not _gives_way(turn, found[0], whole):
        return [Request(whole.clauses, found[0].routing)]
    return [whole]


async def _routed(turn: Turn, parts: Sequence[Sequence[Clause]]) -> list[Request]:
    """Nothing if there is only the whole, or if there are too many parts for them to be requests."""
    if not 1 < len(parts) <= _MOST_PARTS:
        return []
    return [await route_request(turn, part, with_model=False) for part in parts]


def _says_something(turn: Turn, clause: Clause) -> bool:
    return bool(turn.desk.cues.rest(clause.bare)) or any(not find.opaque for find in clause.finds)


def _stands_alone(turn: Turn, clauses: Sequence[Clause]) -> bool:
    return any(c.asks or c.demands or (has_code(turn, c.finds) and not has_only_cues(turn, c)) for c in clauses)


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
    kept = list(parts[:1])
    for part in parts[1:]:
        if _are_two(turn, kept[-1], part):
            kept.append(part)
        else:
            kept[-1] = Request(kept[-1].clauses + part.clauses, _leading(turn, kept[-1], part).routing)
    return kept


def _gives_way(turn: Turn, one: Request, other: Request) -> bool:
    intent = intent_of(turn, one.routing.intent)
    is_chat = intent.handler == "small_talk" and not has_code(turn, one.finds)
    return is_chat or other.routing.intent in intent.gives_way_to


def _leading(turn: Turn, first: Request, second: Request) -> Request:
    def weight(one: Request, other: Request) -> tuple[float, ...]:
        has_a_point = not all(only_gives_codes(turn, clause) for clause in one.clauses)
        is_alone = _stands_alone(turn, one.clauses)
        return has_a_point, not _gives_way(turn, one, other), one.is_sure, is_alone, one.routing.confidence

    return first if weight(first, second) >= weight(second, first) else second


def _are_two(turn: Turn, first: Request, second: Request) -> bool:
    both, joint = (first, second), second.clauses[0].joint
    one, other = (intent_of(turn, each.routing.intent) for each in both)
    if first.routing.intent == second.routing.intent or (one.flow and one.flow == other.flow):
        return False
    if one.flow and not has_code(turn, second.finds) and says_only_values(turn, second, "question"):
        return False  # a bare "how much?" is about what was just named
    if all(has_code(turn, each.finds) and not says_only_values(turn, each) for each in both):
        return True
    explains = _gives_way(turn, first, second) or _gives_way(turn, second, first)
    if explains and (joint != "joiner" or "small_talk" in (one.handler, other.handler)):
        return False
    alone = all(_stands_alone(turn, each.clauses) for each in both)
    if first.is_sure and second.is_sure:
        return alone or joint != "conjunction" or one.handler == other.handler == "documents"
    # A question that nothing answers still deserves its "I don't have that", if it was plainly a second one.
    plain = all(
        each.is_sure or (each.asks and not _SURELY_IN_SCOPE < each.routing.out_of_scope < SURE) for each in both
    )
    return (plain and joint != "pause" and (alone or joint != "conjunction")) or (joint == "joiner" and alone)
