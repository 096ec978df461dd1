"""Routes a request past the words that drown it. A product's name, or how it was paid for, sways the router most."""

from collections.abc import Sequence

from core.context import Turn
from core.dialogue.clauses import Clause
from core.dialogue.requests import CHANGES_THE_SUBJECT, Request, intent_of, route, text_of
from core.routing.routing import Routing

_PLAIN = 0.85


async def focused(turn: Turn, clauses: Sequence[Clause], *, with_model: bool) -> Request:
    whole = Request(tuple(clauses), await route(turn, text_of(clauses), with_model=with_model))
    if whole.routing.by_model:
        return whole
    routing = await _past_the_name(turn, whole) or await _past_the_scene(turn, whole)
    return Request(whole.clauses, routing) if routing else whole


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
        is_other = intent.flow and desk.settings.identity.record in desk.flows[intent.flow].values
    else:
        is_other = intent.flow != about if intent.flow else intent.scope
    return routing if is_other and routing.confidence >= CHANGES_THE_SUBJECT else None


async def _past_the_scene(turn: Turn, whole: Request) -> Routing | None:
    """In "paid by card, where is it?", only the last clause asks for anything."""
    intent, last = intent_of(turn, whole.routing.intent), whole.clauses[-1]
    scene = whole.clauses[:-1]
    if not scene or not (last.asks or last.demands) or any(clause.asks or clause.demands for clause in scene):
        return None
    supposes = any(turn.desk.cues.has(clause.folded, "supposing") for clause in whole.clauses)
    if supposes or intent.handler != "documents" or whole.routing.out_of_scope >= 0.5:
        return None
    routing = await route(turn, text_of([last]), with_model=False)
    acts = intent_of(turn, routing.intent).flow and routing.intent != intent.with_code
    return routing if acts and routing.confidence >= _PLAIN else None
