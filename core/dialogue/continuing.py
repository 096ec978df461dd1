"""Whether a request carries on what was being talked about: an open task, one just ended, or the last question."""

from core.answers.answering import is_follow_up
from core.context import Turn
from core.dialogue.commands import Answer, Ask, Command, SetValue
from core.dialogue.requests import Request, has_code, intent_of, is_question, says_only_values
from core.dialogue.serving import tasks_for
from core.flows.task import Task
from core.values.finding import meant
from core.values.free_text import trimmed
from core.values.scan import Find, Scan
from core.values.value import Reading

_CHANGES_THE_SUBJECT = 0.75


def values_for(turn: Turn, task: Task, scan: Scan, finds: list[Find]) -> list[SetValue]:
    """Those of the finds that are news to the task."""
    latest = {
        name: found[-1].reading for name in turn.desk.flows[task.flow].values if (found := meant(scan, finds, name))
    }
    return [
        SetValue(name=name, reading=reading)
        for name, reading in sorted(latest.items())
        if name not in task.values or task.values[name].value != reading.value or task.values[name].chance < 1
    ]


def continuation(turn: Turn, request: Request, scan: Scan) -> list[Command] | None:
    """None if the request is about something else."""
    conversation = turn.conversation
    if conversation.task and (commands := _of_open_task(turn, conversation.task, request, scan)) is not None:
        return commands
    if conversation.last_task and (commands := _of_last_task(turn, conversation.last_task, request, scan)):
        return commands
    if not has_code(turn, request.finds) and is_follow_up(turn, request.text):
        return [Ask(question=request.text, routing=request.routing)]
    return None


def _leaves(turn: Turn, task: Task, request: Request) -> bool:
    """Whether it is surely routed to something that is no part of the task."""
    intent = intent_of(turn, request.routing.intent)
    yields = any(intent_of(turn, name).flow == task.flow for name in intent.gives_way_to)
    sure = request.routing.intent is not None and request.routing.confidence >= _CHANGES_THE_SUBJECT
    return sure and intent.flow != task.flow and not yields


def _of_open_task(turn: Turn, task: Task, request: Request, scan: Scan) -> list[Command] | None:
    given: list[Command] = list(values_for(turn, task, scan, request.finds))
    intent = intent_of(turn, request.routing.intent)
    if len({find.reading.quote for find in request.finds if has_code(turn, [find])}) > 1 and (
        len(tasks := tasks_for(turn, task.flow, task.intent, request, scan)) > 1 and not _leaves(turn, task, request)
    ):
        return list(tasks)
    own = all(find.name in turn.desk.flows[task.flow].values for find in request.finds)
    is_bare = says_only_values(turn, request)
    if is_bare and (given or not request.text) and (own or not _leaves(turn, task, request)):
        return given or [Answer(text="")]
    if is_question(turn, request.clauses) or any(turn.desk.cues.has(c.folded, "another") for c in request.clauses):
        return None
    answers = any(find.name == task.asking for find in scan.finds)
    demands = intent.handler == "staff" or any(turn.desk.cues.has(c.folded, "request") for c in request.clauses)
    free_form = task.asking is not None and turn.desk.values[task.asking].type in ("text", "choice")
    if _leaves(turn, task, request) and (demands or intent.handler == "flow" or not (given or answers or free_form)):
        return None
    if given or answers:
        return [*given, Answer(text=request.text)]
    return _as_answer(turn, task, request, scan)


def _as_answer(turn: Turn, task: Task, request: Request, scan: Scan) -> list[Command] | None:
    if not task.asking or (task.question and task.question.aside and request.is_sure and _leaves(turn, task, request)):
        return None
    value = turn.desk.values[task.asking]
    if value.type != "text" or (
        request.is_sure and intent_of(turn, request.routing.intent).flow == task.flow and value.pattern
    ):
        return [Answer(text=request.text)]
    text = scan.original(*trimmed(scan, 0, len(scan.free)))
    return [SetValue(name=task.asking, reading=Reading(value=text, quote=text, version=value.version))]


def _of_last_task(turn: Turn, task: Task, request: Request, scan: Scan) -> list[Command]:
    """ "And the other one?", or a detail that changes the verdict, runs it again with the new value."""
    if not values_for(turn, task, scan, request.finds):
        return []
    amends = not is_question(turn, request.clauses) and not has_code(turn, request.finds)
    if not says_only_values(turn, request) and (not amends or _leaves(turn, task, request)):
        return []
    kept = {name: reading for name, reading in task.values.items() if name in turn.desk.values}
    kept.pop(turn.desk.settings.identity.proof, None)
    for find in request.finds:
        kept = {name: reading for name, reading in kept.items() if name not in turn.desk.values[find.name].instead_of}
    return [
        start.model_copy(update={"values": kept | start.values})
        for start in tasks_for(turn, task.flow, task.intent, request, scan)
    ]
