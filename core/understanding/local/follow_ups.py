"""Whether a request carries on what was being talked about: an open task, one just ended, or the last question."""

from core.answers.lexicon import lexicon_of
from core.state.commands import Ask, Command, SetValue, TaskInput
from core.state.intents import intent_for_flow
from core.state.scan import Find, Reading, Scan
from core.state.task import Task
from core.understanding.interface import View
from core.understanding.local.requests import (
    CHANGES_THE_SUBJECT,
    Request,
    has_code,
    intent_with_code,
    says_only_values,
    takes_record,
)
from core.understanding.local.to_commands import tasks_for
from core.values.finder import intended_finds
from core.values.free_text import trim_filler


def values_for(view: View, task: Task, scan: Scan, finds: list[Find]) -> list[SetValue]:
    """Those of the finds that are news to the task."""
    latest = {
        name: found[-1].reading
        for name in view.desk.flows[task.flow].values
        if (found := intended_finds(scan, finds, name))
    }
    return [
        SetValue(name=name, reading=reading)
        for name, reading in sorted(latest.items())
        if name not in task.values or task.values[name].value != reading.value or task.values[name].chance < 1
    ]


def follow_up_commands(view: View, request: Request, scan: Scan) -> list[Command] | None:
    """None if the request is about something else."""
    if view.task and (commands := _of_open_task(view, view.task, request, scan)) is not None:
        return commands
    if (last := view.last_task) and (
        commands := _about_what_was_named(view, last, request, scan)
        or _about_the_same_record(view, last, request, scan)
        or _of_last_task(view, last, request, scan)
    ):
        return commands
    if not has_code(view, request.finds) and view.follows_topic(request.text):
        return [Ask(question=request.text, routing=request.routing)]
    return None


def _leaves(view: View, task: Task, request: Request) -> bool:
    """Whether it is surely routed to something that is no part of the task."""
    intent = view.desk.intent(request.routing.intent)
    sure = request.routing.intent is not None and request.routing.confidence >= CHANGES_THE_SUBJECT
    return sure and intent.flow != task.flow and not _explains(view, task, request)


def _explains(view: View, task: Task, request: Request) -> bool:
    """Whether it tells the story behind the task, as a fault does behind a return."""
    others = view.desk.intent(request.routing.intent).gives_way_to
    return not request.asks and any(view.desk.intent(name).flow == task.flow for name in others)


def _of_open_task(view: View, task: Task, request: Request, scan: Scan) -> list[Command] | None:
    given: list[Command] = list(values_for(view, task, scan, request.finds))
    leaves = _leaves(view, task, request)
    if not leaves and len(tasks := tasks_for(view, task.flow, task.intent, request, scan)) > 1:
        return list(tasks)
    own = all(find.name in view.desk.flows[task.flow].values for find in request.finds)
    if says_only_values(view, request) and (given or not request.text) and (own or not leaves):
        return given or [TaskInput(text="")]
    answers = any(find.name == task.asking for find in scan.finds)
    if (request.asks and (request.is_sure or not answers)) or _is_another(view, request):
        return None
    free_form = task.asking is not None and view.desk.values[task.asking].type in ("text", "choice")
    handlers = ("staff",) if free_form and answers else ("flow", "staff")  # one reason may suit several tasks
    insists = request.demands or view.desk.intent(request.routing.intent).handler in handlers
    if leaves and (insists or not (given or answers or free_form)):
        return None
    if given or answers:
        return [*given, TaskInput(text=request.text)]
    if not task.asking or (leaves and task.question and task.question.aside):
        return None
    return [_as_answer(view, task, task.asking, request, scan)]


def _is_another(view: View, request: Request) -> bool:
    return request.is_sure and any(view.desk.cues.has(clause.folded, "another") for clause in request.clauses)


def _as_answer(view: View, task: Task, asked: str, request: Request, scan: Scan) -> Command:
    """A text that was asked for is taken as it is, unless it only repeats the request."""
    value = view.desk.values[asked]
    repeats = request.is_sure and view.desk.intent(request.routing.intent).flow == task.flow
    if value.type != "text" or (repeats and value.pattern):
        return TaskInput(text=request.text)
    text = scan.original(*trim_filler(scan, 0, len(scan.free)))
    return SetValue(name=asked, reading=Reading(value=text, quote=text, version=value.version))


def _names_nothing_else(view: View, request: Request) -> bool:
    """Whether it is a bare question, or one about "it" that the router can't place."""
    points_back = not request.routing.intent and view.desk.cues.has(view.desk.fold(request.text), "reference")
    return not has_code(view, request.finds) and (points_back or says_only_values(view, request, "question"))


def _about_what_was_named(view: View, task: Task, request: Request, scan: Scan) -> list[Command]:
    """A bare "how much?" is about the thing that the last task named."""
    desk, given = view.desk, {find.name for find in request.finds}
    for name in desk.flows[task.flow].remembers & view.remembered.keys():
        flow = desk.values[name].starts
        if flow and given & desk.flows[flow].values and _names_nothing_else(view, request):
            return list(tasks_for(view, flow, request.routing.intent, request, scan))
    return []


def _about_the_same_record(view: View, task: Task, request: Request, scan: Scan) -> list[Command]:
    """Just after an order was looked up, "when does it get here?" and "can I return it?" are about that order."""
    desk, name = view.desk, intent_with_code(view, request.routing)
    flow = view.desk.intent(name).flow
    if not flow or desk.flows[task.flow].changes:
        return []
    lexicon = lexicon_of(desk)
    asked = lexicon.question(request.text)
    if asked.places or desk.cues.has(asked.folded, "supposing"):
        return []
    points_back = desk.cues.has(asked.folded, "reference")
    if name == intent_for_flow(desk, task.flow):
        flow, leans = task.flow, points_back or bool(lexicon.cues.follow_up.search(asked.folded)) or not asked.words
    else:
        # How long, or who pays, is the same for every order.
        leans = points_back and not asked.kinds and takes_record(view, task.flow)
    return list(tasks_for(view, flow, name, request, scan)) if leans else []


def _of_last_task(view: View, task: Task, request: Request, scan: Scan) -> list[Command]:
    """Another order or product, or a detail that changes the verdict, runs it again with the new value."""
    guessable = view.desk.choices_with_examples & task.values.keys() & task.consulted
    reread = guessable if _explains(view, task, request) else set()
    if not reread and not values_for(view, task, scan, request.finds):
        return []
    amends = not request.asks and not has_code(view, request.finds)
    asks_more = not view.desk.flows[task.flow].changes and _names_nothing_else(view, request)
    if not (asks_more or says_only_values(view, request)) and (not amends or _leaves(view, task, request)):
        return []
    kept = {name: reading for name, reading in task.values.items() if name in view.desk.values.keys() - reread}
    kept.pop(view.desk.settings.identity.proof, None)
    for find in request.finds:
        kept = {name: reading for name, reading in kept.items() if name not in view.desk.values[find.name].instead_of}
    return [
        start.model_copy(update={"values": kept | start.values})
        for start in tasks_for(view, task.flow, task.intent, request, scan)
    ]
