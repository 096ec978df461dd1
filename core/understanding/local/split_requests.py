"""Finds the requests that a message makes, at most three, and routes each."""

from collections.abc import Sequence
from dataclasses import replace

from core.routing.result import RouteResult
from core.state.intents import SURE
from core.understanding.interface import View
from core.understanding.local.clauses import Clause
from core.understanding.local.requests import (
    CHANGES_THE_SUBJECT,
    Request,
    has_code,
    has_only_cues,
    is_hypothetical,
    says_only_values,
    takes_record,
    text_of,
)

_PLAIN, _POSSIBLE = 0.85, 0.02

MOST_REQUESTS = 3
_MOST_PARTS = 6
_SURELY_IN_SCOPE = 0.15


async def route_request(view: View, clauses: Sequence[Clause]) -> Request:
    routing = await _past_the_codes(view, clauses) or await view.route(text_of(clauses))
    whole = Request(tuple(clauses), routing)
    return Request(
        whole.clauses,
        await _past_the_name(view, whole)
        or await _past_the_scene(view, whole)
        or await _past_the_chatter(view, whole)
        or routing,
    )


def only_gives_codes(view: View, clause: Clause) -> bool:
    """To the router, "my order number is…" is a wish to track the order."""
    codes = {name: value for name, value in view.desk.values.items() if value.type in ("code", "last_digits")}
    labels = view.desk.cues.compiled(tuple(cue for value in codes.values() for cue in value.cues))
    unlabelled = replace(clause, bare=labels.sub(" ", clause.bare))
    return all(find.name in codes for find in clause.finds) and has_only_cues(view, unlabelled)


async def _past_the_codes(view: View, clauses: Sequence[Clause]) -> RouteResult | None:
    if len(clauses) < 2 or not any(has_code(view, clause.finds) for clause in clauses):
        return None
    telling = tuple(clause for clause in clauses if not only_gives_codes(view, clause))
    if not 0 < len(telling) < len(clauses):
        return None
    rest = Request(telling, await view.route(text_of(telling)))
    intent = view.desk.intent(rest.routing.intent)
    return rest.routing if intent.with_code or (rest.is_sure and intent.flow) else None


async def _past_the_name(view: View, whole: Request) -> RouteResult | None:
    """A name with "I want to return it" beside it is no question about the thing named."""
    desk = view.desk
    names = [find for find in whole.finds if desk.values[find.name].starts and not find.opaque]
    about = desk.values[names[0].name].starts if names else None
    if not about or (whole.is_sure and not whole.routing.torn and view.desk.intent(whole.routing.intent).flow != about):
        return None
    text = whole.text
    for name in names:
        text = text.replace(name.reading.quote or "", "")
    routing = await view.route(text)
    intent = view.desk.intent(routing.intent)
    if any(find.name in desk.flows[about].values for find in whole.finds if find not in names):
        # A price or a weight is asked for, unless it is the reason for something done to an order.
        is_other = takes_record(view, intent.flow)
    else:
        is_other = intent.flow != about if intent.flow else bool(intent.scope)
    return routing if is_other and routing.confidence >= CHANGES_THE_SUBJECT else None


async def _past_the_scene(view: View, whole: Request) -> RouteResult | None:
    """In "paid by card, where is it?", only the last clause asks for anything."""
    intent, last = view.desk.intent(whole.routing.intent), whole.clauses[-1]
    scene = whole.clauses[:-1]
    if not scene or not (last.asks or last.demands) or any(clause.asks or clause.demands for clause in scene):
        return None
    if is_hypothetical(view, whole) or intent.handler != "documents" or whole.routing.out_of_scope >= 0.5:
        return None
    routing = await view.route(text_of([last]))
    acts = view.desk.intent(routing.intent).flow and routing.intent not in intent.with_code
    return routing if acts and routing.confidence >= _PLAIN else None


async def _past_the_chatter(view: View, whole: Request) -> RouteResult | None:
    """Names, stories and apologies make the router doubt. The one clause that asks may confirm its first guess."""
    asking = [clause for clause in whole.clauses if clause.asks or clause.demands]
    if view.is_sure(whole.routing) or len(asking) != 1 or len(whole.clauses) == 1 or not whole.routing.candidates:
        return None
    routing = await view.route(text_of(asking))
    return routing if routing.intent == whole.routing.candidates[0].intent and routing.confidence >= _PLAIN else None


async def requests_in(view: View, clauses: Sequence[Clause]) -> list[Request]:
    """A message is one request unless its parts each stand alone and ask for different things."""
    found = _distinct(view, await _routed(view, _parts(view, clauses)))
    if len(found) > 1:
        return [replace(each, is_part=True) for each in found[:MOST_REQUESTS]]
    whole = await route_request(view, clauses)
    if view.desk.intent(whole.routing.intent).gives_way_to:  # a long story of a fault drowns a short "refund please"
        candidates = whole.routing.candidates
        for part in await _routed(view, [[clause] for clause in clauses if _says_something(view, clause)]):
            # A lone noun such as "the address" is routed surely, and yet asks for nothing.
            is_possible = any(each.intent == part.routing.intent and each.chance >= _POSSIBLE for each in candidates)
            if (part.demands or (part.is_sure and is_possible)) and _gives_way(view, whole, part):
                return [Request(whole.clauses, part.routing)]
    is_blurred = not whole.is_sure and whole.routing.out_of_scope < 0.5
    if is_blurred and found and found[0].routing.confidence >= _PLAIN and not _gives_way(view, found[0], whole):
        return [Request(whole.clauses, found[0].routing)]
    return [whole]


async def _routed(view: View, parts: Sequence[Sequence[Clause]]) -> list[Request]:
    """Nothing if there is only the whole, or if there are too many parts for them to be requests."""
    if not 1 < len(parts) <= _MOST_PARTS:
        return []
    return [await route_request(view, part) for part in parts]


def _says_something(view: View, clause: Clause) -> bool:
    return bool(view.desk.cues.rest(clause.bare)) or any(not find.opaque for find in clause.finds)


def _stands_alone(view: View, clauses: Sequence[Clause]) -> bool:
    return any(c.asks or c.demands or (has_code(view, c.finds) and not has_only_cues(view, c)) for c in clauses)


def _parts(view: View, clauses: Sequence[Clause]) -> list[list[Clause]]:
    """A clause that only sets the scene stays with the request of its own sentence."""
    parts: list[list[Clause]] = []
    for index, clause in enumerate(clauses):
        sentence = [clause]
        for later in clauses[index + 1 :] if clause.joint == "stop" else ():
            if later.joint in ("stop", "joiner"):
                break
            sentence.append(later)
        linked = clause.joint in ("joiner", "conjunction")
        if not parts or linked or (_stands_alone(view, sentence) and _stands_alone(view, parts[-1])):
            parts.append([])
        parts[-1].append(clause)
    return parts


def _distinct(view: View, parts: Sequence[Request]) -> list[Request]:
    kept = list(parts[:1])
    for part in parts[1:]:
        if _are_two(view, kept[-1], part):
            kept.append(part)
        else:
            kept[-1] = Request(kept[-1].clauses + part.clauses, _leading(view, kept[-1], part).routing)
    return kept


def _gives_way(view: View, one: Request, other: Request) -> bool:
    intent = view.desk.intent(one.routing.intent)
    is_chat = intent.handler == "small_talk" and not has_code(view, one.finds)
    return is_chat or other.routing.intent in intent.gives_way_to


def _leading(view: View, first: Request, second: Request) -> Request:
    def weight(one: Request, other: Request) -> tuple[float, ...]:
        has_a_point = not all(only_gives_codes(view, clause) for clause in one.clauses)
        is_alone = _stands_alone(view, one.clauses)
        return has_a_point, not _gives_way(view, one, other), one.is_sure, is_alone, one.routing.confidence

    return first if weight(first, second) >= weight(second, first) else second


def _are_two(view: View, first: Request, second: Request) -> bool:
    both, joint = (first, second), second.clauses[0].joint
    one, other = (view.desk.intent(each.routing.intent) for each in both)
    if first.routing.intent == second.routing.intent or (one.flow and one.flow == other.flow):
        return False
    if one.flow and not has_code(view, second.finds) and says_only_values(view, second, "question"):
        return False  # a bare "how much?" is about what was just named
    if all(has_code(view, each.finds) and not says_only_values(view, each) for each in both):
        return True
    explains = _gives_way(view, first, second) or _gives_way(view, second, first)
    if explains and (joint != "joiner" or "small_talk" in (one.handler, other.handler)):
        return False
    alone = all(_stands_alone(view, each.clauses) for each in both)
    if first.is_sure and second.is_sure:
        return alone or joint != "conjunction" or one.handler == other.handler == "documents"
    # A question that nothing answers still deserves its "I don't have that", if it was plainly a second one.
    plain = all(
        each.is_sure or (each.asks and not _SURELY_IN_SCOPE < each.routing.out_of_scope < SURE) for each in both
    )
    return (plain and joint != "pause" and (alone or joint != "conjunction")) or (joint == "joiner" and alone)
