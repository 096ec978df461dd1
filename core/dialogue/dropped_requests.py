"""Tells the customer of each request that was dropped while it was queued, or while it waited for a yes."""

from collections.abc import Sequence

from core.handoff.pending_requests import request_name
from core.replies.buttons import offer_button
from core.state.commands import StartTask
from core.state.draft import Draft
from core.state.task import Task
from core.state.turn import Turn


def with_dropped_requests(turn: Turn, before: Sequence[Task], drafts: Sequence[Draft]) -> list[Draft]:
    """Adds the notice, with a button that takes each request up again. `before` is the stack as the turn found it."""
    conversation = turn.conversation
    unfinished = [task for task in before if task.was_queued and task.phase not in ("ended", "approving")]
    # A request that the customer has just made again is not lost.
    flows = {task.flow for task in conversation.tasks if all(task is not earlier for earlier in before)}
    dropped = [
        task
        for task in (*conversation.dropped, *unfinished)
        if task.flow in turn.desk.flows.keys() - flows and all(task is not kept for kept in conversation.tasks)
    ]
    if not drafts:
        conversation.dropped = dropped
        return []
    conversation.dropped = []
    if not dropped:
        return list(drafts)
    named = {request_name(turn, task): task for task in dropped}
    notice = turn.say("answered", "requests_dropped", requests=list(named)).model_copy(update={"aside": True})
    notice = notice.with_buttons(*(offer_button(turn, name, _restart(turn, task)) for name, task in named.items()))
    return [*drafts, notice]


def _restart(turn: Turn, task: Task) -> StartTask:
    values = {name: task.values[name] for name in task.values.keys() & turn.desk.values.keys() - turn.desk.secrets}
    return StartTask(flow=task.flow, intent=task.intent, request=task.request, values=values, alongside=True)
