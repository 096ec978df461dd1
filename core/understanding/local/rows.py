"""Reads a message against the rows that the open task offers, or has had chosen."""

from collections.abc import Sequence

from core.state.commands import Command, SelectRows, StartTask
from core.state.scan import Scan
from core.state.task import Task
from core.understanding.interface import View
from core.understanding.local.clauses import Clause
from core.understanding.local.follow_ups import values_for
from core.understanding.local.requests import Request, text_of
from core.understanding.local.split_requests import requests_in
from core.understanding.local.to_commands import commands_for_request
from core.values.rows import read_reply

_MOST_CLAUSES = 5


async def row_commands(view: View, message: Scan, clauses: Sequence[Clause]) -> list[Command]:
    """Returns the commands of a message that answers or amends a choice, with any other requests that it makes."""
    task = view.task
    if not (task and task.choices and _selections(view, task, clauses)):
        return []
    if await _turns_to_another_change(view, task, clauses):
        return []
    requests = await requests_in(view, clauses) if text_of(clauses) else []
    others = [each for each in requests if _is_another_request(view, task, each, is_alone=len(requests) == 1)]
    own = [clause for clause in clauses if not any(clause in each.clauses for each in others)]
    if not (selections := _selections(view, task, own)):
        return []
    given = values_for(view, task, message, [find for clause in own for find in clause.finds])
    added = [command for each in others for command in commands_for_request(view, each, message)]
    added = [each.model_copy(update={"alongside": True}) if isinstance(each, StartTask) else each for each in added]
    return [*selections, *given, *added]


def _selections(view: View, task: Task, clauses: Sequence[Clause]) -> list[SelectRows]:
    # A row may be named by a code, but an address or a proof in the message is no answer to the list.
    kinds = {find.name: view.desk.values[find.name] for clause in clauses for find in clause.finds}
    codes = [
        str(find.reading.value)
        for clause in clauses
        for find in clause.finds
        if kinds[find.name].type in ("code", "last_digits")
    ]
    if any(value.type in ("address", "text") for value in kinds.values()):
        return []
    text = " ".join(filter(None, (text_of(clauses), *codes)))
    found = read_reply(task.choices, task.choosing, text, view.desk.fold) if text else {}
    return [SelectRows(choice=key, selection=selection, words=text) for key, selection in found.items()]


async def _turns_to_another_change(view: View, task: Task, clauses: Sequence[Clause]) -> bool:
    """Whether the rows are only mentioned on the way to something else: "None is white. Cancel it, then."."""
    for clause in clauses[1:_MOST_CLAUSES]:
        if clause.joint == "stop" and not _selections(view, task, [clause]) and view.desk.cues.rest(clause.bare):
            routing = await view.route(clause.text)
            flow = view.desk.intent(routing.intent).flow
            is_added = view.desk.cues.has(clause.folded, "joiner")
            if view.is_sure(routing) and flow and flow != task.flow and view.desk.flows[flow].changes and not is_added:
                return True
    return False


def _is_another_request(view: View, task: Task, request: Request, *, is_alone: bool) -> bool:
    """Whether the words ask for something else, though they may name a row, as "exchange the lamp instead" does.

    The answer to a later question often sounds like a request of its own ("refund it to my card"), so a message that
    holds nothing else can leave a task only at its first choice or its confirmation.
    """
    intent = view.desk.intent(request.routing.intent)
    if not view.is_sure(request.routing) or intent.flow == task.flow or intent.handler == "small_talk":
        return False
    if not (intent.flow and view.desk.flows[intent.flow].changes):
        return request.asks and not (task.choosing and request.demands)
    is_later_choice = task.choosing is not None and task.choosing != next(iter(task.choices))
    return request.demands and not (is_alone and (is_later_choice or _amends_a_later_choice(view, task, request)))


def _amends_a_later_choice(view: View, task: Task, request: Request) -> bool:
    amended = read_reply(task.choices, None, request.text, view.desk.fold)
    return bool(amended.keys() - {next(iter(task.choices))})
