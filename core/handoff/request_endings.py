"""How a request for approval ends: withdrawn, rejected, carried out or failed. Staff and every chat learn it.

Only the conversation that made a request can carry it out, and its turns run in order. So a withdrawal is certain once
that conversation has handled it, even if staff pressed Approve a moment before.
"""

from collections.abc import Sequence

from core.base.messages import RequestEnding, StaffEvent
from core.handoff.escalation import hand_off
from core.handoff.pending_requests import request_name
from core.handoff.staff_posts import StaffFormatter
from core.replies.buttons import offer_button, person_button
from core.state.commands import BackOut
from core.state.draft import Draft
from core.state.task import Task
from core.state.tickets import FOR_APPROVAL
from core.state.turn import Turn

_NEWS = {
    "done": "request_done",
    "rejected": "approval_rejected",
    "withdrawn": "request_withdrawn",
    "failed": "request_failed",
    "unclear": "request_unclear",
}


def withdraw_request(turn: Turn, approval: str | None) -> Draft:
    """Withdraws the named request, or the only one. It asks which is meant if there are several."""
    tasks = [task for task in turn.conversation.parked if approval in (None, task.approval)]
    if not tasks:
        return turn.say("answered", "nothing_to_withdraw").with_buttons(person_button(turn))
    if len(tasks) > 1:
        ways = [offer_button(turn, request_name(turn, task), BackOut(approval=task.approval)) for task in tasks]
        return turn.say("asked", "withdraw_which").with_buttons(*ways)
    [task] = tasks
    with turn.recorder.step("withdraw request", task.approval) as step:
        step.note(approval=task.approval, joined=task.joined)
    if task.joined:
        turn.approvals.withdrawing.append(task.approval)
        return turn.say("answered", "request_withdrawing", request=request_name(turn, task))
    turn.conversation.parked.remove(task)
    _end(turn, task, "withdrawn")
    ticket, is_last = turn.case.ticket, not (turn.conversation.own_requests or turn.conversation.held)
    if ticket and ticket.reason == FOR_APPROVAL and ticket.status == "waiting" and is_last:
        turn.case.ticket = ticket.but(status="closed", closed_at=turn.services.clock(), closed_by="customer")
    return turn.say("answered", "request_withdrawn", request=request_name(turn, task))


def hear_of_request(turn: Turn, event: StaffEvent) -> list[Draft] | None:
    """Returns the replies to an event about a request, or None if it is staff's decision on this chat's own request."""
    task = turn.conversation.parked_for(event.approval)
    if not task:
        if event.kind == "approved":
            turn.case.events.append(StaffFormatter(turn.desk).event(turn.services.clock(), "staff_approved_too_late"))
        return []
    if task.joined:
        turn.conversation.parked.remove(task)
        return [turn.say("answered", _NEWS[event.kind], request=request_name(turn, task))]
    return [withdraw_request(turn, event.approval)] if event.kind == "withdrawn" else None


async def conclude_request(turn: Turn, task: Task, drafts: Sequence[Draft]) -> list[Draft]:
    """Records what came of staff's decision. An approved change that met a fault goes back to staff."""
    conversation, event = turn.conversation, turn.message.from_staff
    conversation.parked = [each for each in conversation.parked if each.approval != task.approval]
    is_done = turn.erase_user or {change.state for change in turn.changes.by_key.values()} == {"done"}
    if event and event.kind in ("rejected", "withdrawn"):
        turn.approvals.ended[task.approval] = "rejected" if event.kind == "rejected" else "withdrawn"
        return list(drafts)
    _end(turn, task, "unclear" if turn.changes.unclear else "done" if is_done else "failed")
    if turn.changes.effective or all(draft.outcome != "error" for draft in drafts):
        return list(drafts)
    conversation.tasks, conversation.on_yes = [each for each in conversation.tasks if each.phase != "failed"], None
    note = " ".join(alert.text for alert in turn.alerts)
    failed = turn.say("error", "request_failed", request=request_name(turn, task))
    return [failed, await hand_off(turn, reason="approval_failed", priority="high", note=note)]


def _end(turn: Turn, task: Task, ending: RequestEnding) -> None:
    turn.approvals.ended[task.approval] = ending
    if ending != "done" and task.confirmation:
        formatter, tool = StaffFormatter(turn.desk), task.confirmation.action.tool
        turn.case.events.append(formatter.event(turn.services.clock(), f"staff_request_{ending}", tool=tool))
