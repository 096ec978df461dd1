"""How commands change the conversation's stack of tasks. The top task is the one being talked about."""

import re
from collections.abc import Sequence

from core.desk.desk import Desk
from core.state.commands import StartTask
from core.state.conversation import Conversation
from core.state.scan import Reading
from core.state.task import Task
from core.state.turn import Turn
from core.values.rows import read_reply

MOST_TASKS = 6
_ID = re.compile(r"[A-Za-z]*\d{6,}")


def start_tasks(turn: Turn, commands: Sequence[StartTask], last: Task | None = None) -> None:
    """Starts tasks. A new task replaces the open one, unless it is `alongside`, or only reads while that one writes.

    `last` is the task that ended in the turn before, whose chosen row a request may point to.
    """
    conversation, flows = turn.conversation, turn.desk.flows
    tasks, started = conversation.tasks, []
    talked_about = conversation.task
    for command in commands:
        open_task = talked_about if conversation.task is talked_about else None  # Those behind it are never replaced.
        if open_task and open_task.flow == command.flow and not command.afresh and not command.alongside:
            task = tasks.pop()
            task.move("ready")
            for choice, selection in read_reply(task.choices, task.choosing, command.request, turn.desk.fold).items():
                task.select(choice, selection)
        else:
            is_interruption = open_task and flows[open_task.flow].changes and not flows[command.flow].changes
            if open_task and not (is_interruption or command.alongside):
                tasks.pop()
                if open_task.confirmation and open_task.flow != command.flow:
                    conversation.dropped.append(open_task)  # The customer may believe that it went through.
            known = {} if command.afresh else conversation.remembered
            values = {name: reading for name, reading in known.items() if name in flows[command.flow].values}
            task = Task(flow=command.flow, intent=command.intent, request=command.request, values=values)
        task.unread.append(command.request)
        task.hear(_with_what_it_points_to(turn, command.request, last))
        task.only_values = command.only_values
        _assign_values(turn, task, command.values)
        started.append(task)
    # Read-only tasks run first, so that a task that waits for a yes delays no answer.
    started.sort(key=lambda task: flows[task.flow].changes)
    tasks += reversed(started)
    for task in tasks[:-1]:
        task.was_queued |= task.phase == "ready"
    conversation.dropped += tasks[:-MOST_TASKS]
    del tasks[:-MOST_TASKS]


def queue_tasks(turn: Turn, commands: Sequence[StartTask], last: Task | None = None) -> None:
    """Starts tasks behind the open one, which still waits for its tap."""
    tasks = turn.conversation.tasks
    waiting = tasks.pop()
    start_tasks(turn, [command.model_copy(update={"alongside": True}) for command in commands], last)
    tasks[-1].was_queued = True
    tasks.append(waiting)


def _with_what_it_points_to(turn: Turn, request: str, earlier: Task | None) -> str:
    """Adds the IDs of the one row that was just chosen to a request about "that order", so that it is found again."""
    chosen = next((choice.chosen for choice in earlier.choices.values()), []) if earlier else []
    if len(chosen) != 1 or _ID.search(request) or not turn.desk.cues.has(turn.desk.fold(request), "reference"):
        return request
    return " ".join((request, *_ID.findall(f"{chosen[0].label} {chosen[0].details}")))


def set_task_value(turn: Turn, name: str, reading: Reading) -> None:
    """Sets a value on the open task and on the queued tasks that lack it, so that it is not asked for twice."""
    *behind, task = turn.conversation.tasks
    task.move("ready")
    _assign_values(turn, task, {name: reading})
    for queued in behind:
        if queued.phase == "ready":
            queued.values.setdefault(name, reading)


def retract_value(turn: Turn, task: Task, name: str) -> None:
    task.values.pop(name, None)
    turn.conversation.remembered.pop(name, None)


def _assign_values(turn: Turn, task: Task, readings: dict[str, Reading]) -> None:
    remembered, values = turn.conversation.remembered, turn.desk.values
    for name in readings:
        for other in set(values[name].instead_of) - readings.keys():
            retract_value(turn, task, other)
    task.values |= readings
    remembered |= {name: reading for name, reading in readings.items() if values[name].remember}


def end_open_task(turn: Turn) -> None:
    """Ends the open task. Its values are kept for one turn, in case the customer sends a correction."""
    task = turn.conversation.tasks.pop()
    task.move("ended")
    turn.conversation.last_task = None if task.settled else task


def drop_unknown_tasks(conversation: Conversation, desk: Desk) -> None:
    """Drops stored references to flows and values that an edit of the desk has removed."""
    conversation.tasks = [task for task in conversation.tasks if task.flow in desk.flows]
    if conversation.last_task and conversation.last_task.flow not in desk.flows:
        conversation.last_task = None
    for task in conversation.tasks:
        if task.asking not in desk.values:
            task.asking = None
