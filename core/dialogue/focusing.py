"""Routes a request past the words that drown it: a code's label, a product's name, or a clause that sets the scene."""

from collections.abc import Sequence
from dataclasses import replace

from core.context import Turn
from core.dialogue.clauses import Clause
from core.dialogue.requests import (
    CHANGES_THE_SUBJECT,
    Request,
    has_code,
    intent_of,
    is_mere_talk,
    route,
    supposes,
    takes_record,
    text_of,
)
from core.routing.routing import Routing

_PLAIN = 0.85


async def focused(turn: Turn, clauses: Sequence[Clause], *, with_model: bool) -> Request:
    routing = await _past_the_codes(turn, clauses) or await route(turn, text_of(clauses), with_model=with_model)
    whole = Request(tuple(clauses), routing)
    if whole.routing.by_model:
        return whole
    return Request(whole.clauses, await _past_the_name(turn, whole) or await _past_the_scene(turn, whole) or routing)


def only_gives_codes(turn: Turn, clause: Clause) -> bool:
    """To the router, "my order number is…" is a wish to track the order."""
    codes = {name: value for name, value in turn.desk.values.items() if value.type in ("code", "last_digits")}
    labels = turn.desk.cues.compiled(tuple(cue for value in codes.values() for cue in value.cues))
    unlabelled = replace(clause, bare=labels.sub(" ", clause.bare))
    return all(find.name in codes for find in clause.finds) and is_mere_talk(turn, unlabelled)


async def _past_the_codes(turn: Turn, clauses: Sequence[Clause]) -> Routing | None:
    if len(clauses) < 2 or not any(has_code(turn, clause.finds) for clause in clauses):
        return None
    telling = tuple(clause for clause in clauses if not only_gives_codes(turn, clause))
    if not 0 < len(telling) < len(clauses):
        return None
    rest = Request(telling, await route(turn, text_of(telling), with_model=False))
    intent = intent_of(turn, rest.routing.intent)
    return rest.routing if intent.with_code or (rest.is_sure and intent.flow) else None


async def _past_the_name(turn: Turn, whole: Request) -> Routing | None:
    """A name with "I want to return it" beside it is no question about the thing named."""
    desk = turn.desk
    names = [find for find in whole.finds if desk.values[find.name].starts and not find.opaque]
    about = desk.values[names[0].name].starts if names else None
    if not about or (whole.is_sure and not whole.routing.torn and intent_of(turn, whole.routing.intent).flow != about):
        return None
    text = whole.text
    for name in names:
        text = text.replace(name.reading.quote or "", "")
    routing = await route(turn, text, with_model=False)
    intent = intent_of(turn, routing.intent)
    if any(find.name in desk.flows[about].values for find in whole.finds if find not in names):
        # A price or a weight is asked for, unless it is the reason for something done to an order.
        is_other = takes_record(turn, intent.flow)
    else:
        is_other = intent.flow != about if intent.flow else bool(intent.scope)
    return routing if is_other and routing.confidence >= CHANGES_THE_SUBJECT else None


async def _past_the_scene(turn: Turn, whole: Request) -> Routing | None:
    """In "paid by card, where is it?", only the last clause asks for anything."""
    intent, last = intent_of(turn, whole.routing.intent), whole.clauses[-1]
    scene = whole.clauses[:-1]
    if not scene or not (last.asks or last.demands) or any(clause.asks or clause.demands for clause in scene):
        return None
    if supposes(turn, whole) or intent.handler != "documents" or whole.routing.out_of_scope >= 0.5:
        return None
    routing = await route(turn, text_of([last]), with_model=False)
    acts = intent_of(turn, routing.intent).flow and routing.intent not in intent.with_code
    return routing if acts and routing.confidence >= _PLAIN else None
