"""Routes a text within a turn, and finds the intent that a turn is reported under."""

from collections.abc import Callable

from core.desk.desk import Desk
from core.routing.intents import Intent
from core.routing.result import RouteResult
from core.state.commands import FetchPerson, Say, SmallTalk
from core.state.turn import Turn

SURE = 0.6
_LEAST_TO_ACT = 0.4


async def route_text(turn: Turn, text: str, *, with_model: bool = True) -> RouteResult:
    with turn.recorder.step("route", text) as step:
        routing = await turn.desk.router.route(text, turn.llm if with_model else None)
        step.output(routing.intent, cached=routing.tier == "cache")
        step.note(text=text, **routing.model_dump())
    # An uncertain question is checked against the documents. Nothing checks other intents, so they are dropped.
    is_weak = routing.confidence < max(_LEAST_TO_ACT, routing.out_of_scope) and not (routing.torn or routing.group)
    acts = intent_of(turn, routing.intent).handler != "documents"
    return as_intent(routing, None) if is_weak and acts and not routing.by_model else routing


def intent_of(turn: Turn, name: str | None) -> Intent:
    return turn.desk.intents.get(name or "") or Intent()


def as_intent(routing: RouteResult, name: str | None) -> RouteResult:
    return routing.model_copy(update={"intent": name, "torn": False})


def as_question(turn: Turn, routing: RouteResult) -> RouteResult:
    """Returns the routing result with only the intents that the documents answer."""
    kept = tuple(each for each in routing.candidates if intent_of(turn, each.intent).handler == "documents")
    name = routing.intent if intent_of(turn, routing.intent).handler == "documents" else None
    return as_intent(routing, name).model_copy(update={"candidates": kept})


def intent_for_command(desk: Desk, command: Say | SmallTalk | FetchPerson) -> str | None:
    if command.intent:
        return command.intent
    if isinstance(command, FetchPerson):
        return _first_intent(desk, lambda _, each: each.handler == "staff" and _is_high_priority(each) == command.angry)
    return _first_intent(
        desk, lambda name, each: each.handler in ("small_talk", "reply") and command.reply in (each.reply, name)
    )


def intent_for_flow(desk: Desk, flow: str) -> str | None:
    """Returns the intent for a flow. An intent of the same name is preferred, even if it starts with another flow."""
    if flow in desk.intents and desk.intents[flow].flow:
        return flow
    return _first_intent(desk, lambda _, each: each.flow == flow)


def _is_high_priority(intent: Intent) -> bool:
    return intent.priority in ("high", "urgent")


def _first_intent(desk: Desk, fits: Callable[[str, Intent], bool]) -> str | None:
    return next((name for name, intent in desk.intents.items() if fits(name, intent)), None)
