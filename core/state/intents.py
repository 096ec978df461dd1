"""Routes a text within a turn, and finds the intent that a turn is reported under."""

from collections.abc import Callable

from core.desk.desk import DeskFiles
from core.routing.intents import Intent
from core.routing.result import RouteResult
from core.routing.router import Router
from core.state.commands import FetchPerson, Say, SmallTalk
from core.state.turn import Turn
from core.tracing.recorder import Recorder

SURE = 0.6


async def traced_route(router: Router, recorder: Recorder, text: str) -> RouteResult:
    with recorder.step("route", text) as step:
        routing = await router.route(text)
        step.output(routing.intent, cached=routing.tier == "cache")
        step.note(text=text, **routing.model_dump())
    return routing


async def route_question(turn: Turn, text: str) -> RouteResult:
    """Routes a text that is to be answered from the documents, whatever else it may ask for."""
    return as_question(turn.desk, await traced_route(turn.desk.router, turn.recorder, text))


def as_intent(routing: RouteResult, name: str | None) -> RouteResult:
    return routing.model_copy(update={"intent": name, "torn": False})


def as_question(desk: DeskFiles, routing: RouteResult) -> RouteResult:
    """Returns the routing result with only the intents that the documents answer."""
    kept = tuple(each for each in routing.candidates if desk.intent(each.intent).handler == "documents")
    name = routing.intent if desk.intent(routing.intent).handler == "documents" else None
    return as_intent(routing, name).model_copy(update={"candidates": kept})


def intent_for_command(desk: DeskFiles, command: Say | SmallTalk | FetchPerson) -> str | None:
    if command.intent:
        return command.intent
    if isinstance(command, FetchPerson):
        return _first_intent(desk, lambda _, each: each.handler == "staff" and each.is_for_complaints == command.angry)
    return _first_intent(
        desk, lambda name, each: each.handler in ("small_talk", "reply") and command.reply in (each.reply, name)
    )


def intent_for_flow(desk: DeskFiles, flow: str) -> str | None:
    """Returns the intent for a flow. An intent of the same name is preferred, even if it starts with another flow."""
    if flow in desk.intents and desk.intents[flow].flow:
        return flow
    return _first_intent(desk, lambda _, each: each.flow == flow)


def _first_intent(desk: DeskFiles, fits: Callable[[str, Intent], bool]) -> str | None:
    return next((name for name, intent in desk.intents.items() if fits(name, intent)), None)
