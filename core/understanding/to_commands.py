"""From a routed request to the commands that serve it."""

from collections.abc import Sequence

from core.desk.agents import LAST_RESORT
from core.routing.result import RouteResult
from core.state.commands import Ask, Clarify, Command, FetchPerson, Say, SmallTalk, StartTask
from core.state.intents import as_intent, as_question, intent_of
from core.state.scan import Find, Reading, Scan
from core.state.turn import Turn
from core.understanding.requests import (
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
_WORTH_CONSIDERING = 0.12


def commands_for_request(turn: Turn, request: Request, scan: Scan) -> list[Command]:
    if confidence_warning := turn.desk.router.watch.confidence_warning(request.routing):
        turn.alert("low_confidence", request.routing.intent or "", confidence_warning)
    if _is_a_bare_name(turn, request) or _only_mentions_staff(turn, request):
        request = Request(request.clauses, as_intent(request.routing, None))
    routing = _in_context(turn, request)
    if not routing.torn:
        return _commands(turn, request, routing, scan)
    names = [candidate.intent for candidate in routing.candidates[:2]]
    ways = {name: tuple(_commands(turn, request, as_intent(routing, name), scan)) for name in names}
    return [Clarify(request=request.text, routing=routing, ways=ways)]


def _is_a_bare_name(turn: Turn, request: Request) -> bool:
    """An order or a product with nothing asked of it, which the router can only guess at."""
    intent = intent_of(turn, request.routing.intent)
    says_what_for = intent.with_code and has_code(turn, request.finds) and any(not f.opaque for f in request.finds)
    starts = any(turn.desk.values[find.name].starts for find in request.finds)
    return starts and says_only_values(turn, request) and not (intent.flow or says_what_for)


def _only_mentions_staff(turn: Turn, request: Request) -> bool:
    """Beside an order number or amid a task, it takes words that ask for a person. A complaint needs none."""
    intent, named = intent_of(turn, request.routing.intent), has_code(turn, request.finds)
    if intent.handler != "staff" or intent.priority or not (named or turn.conversation.task):
        return False
    folded, cues = turn.desk.fold(request.text), turn.desk.cues
    is_bare = cues.only(folded, "person", "request", "question")
    return not (is_bare or cues.has(folded, "fetch") or (not named and cues.has(folded, "person")))


def _in_context(turn: Turn, request: Request) -> RouteResult:
    """Tells a question about a policy from a request to act, by signs that the router doesn't see."""
    routing = request.routing
    likely = [each.intent for each in routing.candidates if each.chance >= _WORTH_CONSIDERING]
    acts = [name for name in likely if intent_of(turn, name).handler == "flow"]
    tells = [name for name in likely if intent_of(turn, name).handler == "documents"]
    intent = intent_of(turn, routing.intent)
    if has_code(turn, request.finds):
        if intent.with_code:
            return as_intent(routing, intent_with_code(turn, routing))
        if acts and (routing.torn or not routing.intent or intent.handler == "small_talk"):
            yields_to = intent_of(turn, acts[0]).gives_way_to if routing.torn else ()
            return as_intent(routing, next((name for name in acts if name in yields_to), acts[0]))
        return as_intent(routing, None if intent.handler == "small_talk" else routing.intent)
    if _wonders_before_saying_yes(turn, request):
        return as_question(turn, routing)
    if request.asks and is_hypothetical(turn, request) and takes_record(turn, intent.flow):
        asked = [each.intent for each in routing.candidates if intent_of(turn, each.intent).handler == "documents"]
        return as_intent(routing, asked[0] if asked else None)
    return _untorn(turn, routing, tells if request.asks else acts) if routing.torn else routing


def _wonders_before_saying_yes(turn: Turn, request: Request) -> bool:
    """A doubtful reading of a question must not put another change in place of the one that is waiting."""
    task, flow = turn.conversation.task, intent_of(turn, request.routing.intent).flow
    is_doubtful = request.asks and not request.demands and request.routing.confidence < CHANGES_THE_SUBJECT
    return bool(task and task.confirmation and is_doubtful and flow and turn.desk.flows[flow].changes)


def _untorn(turn: Turn, routing: RouteResult, preferred: Sequence[str]) -> RouteResult:
    """Asking is for when the two would be served differently, and nothing in the message leans either way."""
    first, second = (candidate.intent for candidate in routing.candidates[:2])
    one, other = intent_of(turn, first), intent_of(turn, second)
    if (one.flow and one.flow == other.flow) or other.handler == "small_talk" or first in other.gives_way_to:
        return as_intent(routing, first)
    if one.handler == "small_talk" or second in one.gives_way_to:
        return as_intent(routing, second)
    if len(leaning := [name for name in (first, second) if name in preferred]) == 1 and "documents" in (
        one.handler,
        other.handler,
    ):
        return as_intent(routing, leaning[0])
    return routing


def _commands(turn: Turn, request: Request, routing: RouteResult, scan: Scan) -> list[Command]:
    name, intent = routing.intent, intent_of(turn, routing.intent)
    if flow := intent.flow or (None if name else _implied_flow(turn, request)):
        return list(tasks_for(turn, flow, name, request, scan))
    match intent.handler:
        case "staff":
            return [FetchPerson(intent=name)]
        case "small_talk":
            return [SmallTalk(reply=intent.reply or "chitchat", intent=name, text=request.text)]
        case "reply" if intent.reply:
            return [Say(reply=intent.reply, intent=name)]
    has_agent = not name and LAST_RESORT in turn.desk.flows and turn.llm.has("large")
    otherwise = tasks_for(turn, LAST_RESORT, None, request, scan)[0] if has_agent else None
    return [Ask(question=request.text, routing=routing, otherwise=otherwise)]


def _implied_flow(turn: Turn, request: Request) -> str | None:
    """With no intent, a code starts its flow; so does a name, if it stands alone or with more of that flow's values."""
    named = {find.name for find in request.finds}
    for find in request.finds:
        flow = turn.desk.values[find.name].starts
        if flow and (find.opaque or says_only_values(turn, request) or len(named & turn.desk.flows[flow].values) > 1):
            return flow
    return None


def tasks_for(turn: Turn, flow: str, intent: str | None, request: Request, scan: Scan) -> list[StartTask]:
    """One task, or one for each order that is named. A code given elsewhere in the message counts too."""
    given: dict[str, list[Find]] = {}
    for name in turn.desk.flows[flow].values:
        elsewhere = intended_finds(scan, scan.finds, name) if turn.desk.values[name].is_opaque else []
        if finds := intended_finds(scan, request.finds, name) or elsewhere:
            given[name] = finds
    count = max((len(finds) for finds in given.values() if has_code(turn, finds)), default=1)
    names_another = any(turn.desk.cues.has(clause.folded, "another") for clause in request.clauses)

    def values(index: int) -> dict[str, Reading]:
        return {name: finds[index if len(finds) == count else -1].reading for name, finds in given.items()}

    task = StartTask(
        flow=flow,
        intent=intent,
        request=request.text,
        only_values=says_only_values(turn, request),
        afresh=names_another and takes_record(turn, flow),
        alongside=request.clauses[0].joint == "joiner",
    )
    return [task.model_copy(update={"values": values(index)}) for index in range(min(count, _MOST_RECORDS))]
