"""Turns a routed request into commands: it acts when sure, offers choices when unsure, and else asks the documents."""

from core.routing.result import RouteResult
from core.state.commands import Clarify, Command, StartTask
from core.state.intents import as_intent, as_question, intent_for_flow
from core.state.scan import Find, Reading, Scan
from core.understanding.intent_commands import MOST_CHOICES, command_for_intent
from core.understanding.interface import View
from core.understanding.local.requests import (
    CHANGES_THE_SUBJECT,
    Request,
    has_code,
    intent_with_code,
    is_hypothetical,
    says_only_values,
    takes_record,
)
from core.values.finder import intended_finds

_MOST_RECORDS = 3
_WORTH_A_BUTTON, _WORTH_ASKING = 0.025, 0.1
"""The least chance of one offered intent, and of all the offered intents together."""
_WORTH_CONSIDERING = 0.12
_LIKELY_IF_EXPECTED = 0.3


def commands_for_request(view: View, request: Request, scan: Scan) -> list[Command]:
    routing = request.routing
    if _is_a_bare_name(view, request) or _only_mentions_staff(view, request):
        return _commands(view, request, as_intent(routing, None), scan)
    if _wonders_before_saying_yes(view, request):
        return _commands(view, request, as_question(view.desk, routing), scan)
    chances = _pooled_chances(view, request)
    best = next(iter(chances), None)
    needed = view.desk.settings.routing.act_from
    if request.is_part and not has_code(view, request.finds):
        needed = (1 + needed) / 2  # A clause that is routed apart must not turn a guess into a task.
    elif best and _is_expected(view, request, best):
        needed = min(needed, _LIKELY_IF_EXPECTED)
    if best and (chances[best] >= needed or (routing.group and not routing.torn)):
        return _commands(view, request, as_intent(routing, best), scan)
    likely = [name for name, chance in chances.items() if chance >= _WORTH_A_BUTTON and _can_be_offered(view, name)]
    flow = _implied_flow(view, request)
    # A code beside words that the router can't place may well be about something other than its usual flow.
    if flow and has_code(view, request.finds) and (implied := intent_for_flow(view.desk, flow)):
        if likely in ([], [implied]):
            return _commands(view, request, as_intent(routing, implied), scan)
        likely = list(dict.fromkeys([*likely[: MOST_CHOICES - 1], implied, *likely]))
    elif not any(view.desk.intent(name).handler != "documents" for name in likely[:MOST_CHOICES]):
        # The documents make their own offer, of sections.
        return _commands(view, request, as_question(view.desk, routing), scan)
    elif sum(chances[name] for name in likely[:MOST_CHOICES]) < _WORTH_ASKING:
        return _commands(view, request, as_intent(routing, None), scan)
    ways = {name: tuple(_commands(view, request, as_intent(routing, name), scan)) for name in likely[:MOST_CHOICES]}
    return [Clarify(request=request.text, routing=routing, ways=ways)]


def _pooled_chances(view: View, request: Request) -> dict[str, float]:
    """Returns each intent's chance, best first, after adding up the intents that would be served in the same way."""
    desk, routing = view.desk, request.routing
    own = {each.intent: each.chance for each in routing.candidates}
    pooled: dict[str, float] = {}
    for name, chance in own.items():
        meant = _meant_by(view, request, name, own)
        if meant is None:
            continue
        intent = desk.intent(meant)
        alike = (
            other
            for other in pooled
            if (intent.flow and desk.intent(other).flow == intent.flow)
            or intent.handler == desk.intent(other).handler in ("small_talk", "staff")
        )
        meant = next(alike, meant)
        pooled[meant] = pooled.get(meant, 0) + chance
    return dict(sorted(pooled.items(), key=lambda pair: -pair[1]))


def _meant_by(view: View, request: Request, name: str, chances: dict[str, float]) -> str | None:
    """Returns the intent that `name` stands for here, by signs that the router doesn't see."""
    desk, intent = view.desk, view.desk.intent(name)
    if has_code(view, request.finds):
        if intent.handler == "small_talk":
            return None
        name = intent_with_code(view, as_intent(request.routing, name)) or name
    elif request.asks and is_hypothetical(view, request) and takes_record(view, intent.flow):
        return next((other for other in chances if desk.intent(other).handler == "documents"), None)
    # A fault that is told as the reason for a return counts towards the return, when the two are close.
    rivals = (other for other in desk.intent(name).gives_way_to if request.routing.torn)
    return next((other for other in rivals if chances.get(other, 0) >= 2 * _WORTH_CONSIDERING), name)


def _is_expected(view: View, request: Request, name: str) -> bool:
    """Whether the intent only looks something up, and has no rival, and the conversation leads to it.

    The router sees neither the values in the message nor what was looked up before, so it doubts too much.
    """
    flow, chances = view.desk.intent(name).flow, {each.intent: each.chance for each in request.routing.candidates}
    has_rival = any(3 * chance > chances.get(name, 0) for other, chance in chances.items() if other != name)
    if not flow or view.desk.flows[flow].changes or has_rival:
        return False
    is_named = has_code(view, request.finds) or view.desk.settings.identity.record in view.remembered
    is_again = view.last_task is not None and view.last_task.flow == flow
    given = {find.name for find in request.finds} & view.desk.flows[flow].values
    return (is_named and takes_record(view, flow)) or is_again or len(given) > 1


def _can_be_offered(view: View, name: str) -> bool:
    return view.desk.intent(name).handler != "small_talk"


def _is_a_bare_name(view: View, request: Request) -> bool:
    """Returns whether the request only names an order or a product, so that the router can only guess."""
    intent = view.desk.intent(request.routing.intent)
    says_what_for = intent.with_code and has_code(view, request.finds) and any(not f.opaque for f in request.finds)
    starts = any(view.desk.values[find.name].starts for find in request.finds)
    is_routed = view.is_sure(request.routing) and (intent.flow or says_what_for)
    return starts and says_only_values(view, request) and not is_routed


def _only_mentions_staff(view: View, request: Request) -> bool:
    """Beside a code or amid a task, a person is fetched only by a clause that asks for one, or by a complaint."""
    intent = view.desk.intent(request.routing.intent)
    return intent.handler == "staff" and not intent.priority and bool(has_code(view, request.finds) or view.task)


def _wonders_before_saying_yes(view: View, request: Request) -> bool:
    """A doubtful reading of a question must not put another change in place of the one that is waiting."""
    task, flow = view.task, view.desk.intent(request.routing.intent).flow
    is_doubtful = request.asks and not request.demands and request.routing.confidence < CHANGES_THE_SUBJECT
    return bool(task and task.confirmation and is_doubtful and flow and view.desk.flows[flow].changes)


def _commands(view: View, request: Request, routing: RouteResult, scan: Scan) -> list[Command]:
    name = routing.intent
    if flow := view.desk.intent(name).flow or (None if name else _implied_flow(view, request)):
        return list(tasks_for(view, flow, name, request, scan))
    return [command_for_intent(view, routing, request.text)]


def _implied_flow(view: View, request: Request) -> str | None:
    """With no intent, a code starts its flow. So does a name, if it stands alone or with more of that flow's values."""
    named = {find.name for find in request.finds}
    for find in request.finds:
        flow = view.desk.values[find.name].starts
        if flow and (find.opaque or says_only_values(view, request) or len(named & view.desk.flows[flow].values) > 1):
            return flow
    return None


def tasks_for(view: View, flow: str, intent: str | None, request: Request, scan: Scan) -> list[StartTask]:
    """Returns one task, or one for each record that is named. A code given elsewhere in the message counts too."""
    given: dict[str, list[Find]] = {}
    for name in view.desk.flows[flow].values:
        elsewhere = intended_finds(scan, scan.finds, name) if view.desk.values[name].is_opaque else []
        if finds := intended_finds(scan, request.finds, name) or elsewhere:
            given[name] = finds
    count = max((len(finds) for finds in given.values() if has_code(view, finds)), default=1)
    names_another = any(view.desk.cues.has(clause.folded, "another") for clause in request.clauses)

    def values(index: int) -> dict[str, Reading]:
        return {name: finds[index if len(finds) == count else -1].reading for name, finds in given.items()}

    task = StartTask(
        flow=flow,
        intent=intent,
        request=request.text,
        only_values=says_only_values(view, request),
        afresh=names_another and takes_record(view, flow),
        alongside=request.clauses[0].joint == "joiner",
    )
    return [task.model_copy(update={"values": values(index)}) for index in range(min(count, _MOST_RECORDS))]
