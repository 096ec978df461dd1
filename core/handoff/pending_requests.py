"""Requests that await staff's approval: joining one from a second chat, and reminding the customer of one."""

from collections.abc import Sequence

from core.desk.tools.tool import Tool
from core.handoff.staff_posts import intent_title
from core.replies.buttons import offer_button
from core.state.commands import BackOut
from core.state.draft import Draft
from core.state.intents import intent_for_flow
from core.state.task import Confirmation, ProposedAction, Task
from core.state.turn import Turn
from core.tools.links import linked_customer

_MOST_REMINDERS = 2


async def approval_subject(turn: Turn, tool: Tool, action: ProposedAction) -> str:
    """Returns whose request this is: a protected record's, a linked customer's, or else only this user's."""
    if not tool.public and (record := _record(turn, action)):
        return f"record {record}"
    return f"customer {await linked_customer(turn)}" if tool.takes_customer else f"user {turn.message.user}"


def with_withdraw_button(turn: Turn, draft: Draft, approval: str) -> Draft:
    return draft.with_buttons(offer_button(turn, turn.label("button_withdraw_request"), BackOut(approval=approval)))


async def join_pending_request(turn: Turn, task: Task, action: ProposedAction) -> Draft | None:
    """Returns a notice if this very change already awaits approval. A second chat then also gets the decision."""
    parked = turn.conversation.parked
    approval = next((each.approval for each in parked if each.confirmation and each.confirmation.action == action), "")
    if not approval and (approval := await _pending_elsewhere(turn, action)):
        asked = Confirmation(
            id=approval,
            action=action,
            user=turn.message.user,
            asked_in=turn.recorder.trace_id,
            asked_at=turn.services.clock(),
            journal={},
        )
        parked.append(Task(flow=task.flow, intent=task.intent, phase="approving", confirmation=asked, joined=True))
        turn.approvals.joined.append(approval)
    if not approval:
        return None
    turn.approvals.mentioned.add(approval)
    return with_withdraw_button(turn, turn.say("handoff", "approval_pending"), approval)


async def _pending_elsewhere(turn: Turn, action: ProposedAction) -> str:
    tool = turn.desk.tools.get(action.tool)
    if not tool or not tool.amount or tool.secret:  # Secret arguments are not stored, so they can't be compared.
        return ""
    pending = await turn.services.records.pending_requests(await approval_subject(turn, tool, action))
    same = (each.id for each in pending if (each.tool, each.arguments) == (action.tool, action.arguments))
    return next((approval for approval in same if approval not in turn.approvals.ended), "")


def request_name(turn: Turn, task: Task) -> str:
    """Names a parked request by its intent's title and its record."""
    intent = intent_for_flow(turn.desk, task.flow) or task.intent or task.flow
    title = intent_title(turn.desk, intent, turn.language).replace("_", " ")
    return f"{title} {_record(turn, task.confirmation.action) if task.confirmation else ''}".strip()


async def with_pending_requests(turn: Turn, drafts: Sequence[Draft], *, is_question: bool) -> list[Draft]:
    """Adds a line about each pending request that the message bears on, ahead of any question to the customer."""
    told = turn.approvals.mentioned | turn.approvals.ended.keys()
    is_miss = all(draft.outcome in ("no_answer", "asked") for draft in drafts)
    lines = []
    for task in turn.conversation.parked:
        record = _record(turn, task.confirmation.action) if task.confirmation else ""
        is_named = record in turn.records_used or bool(record and record in turn.message.text)
        # A question that names no record may still be about the request, so the first few get a reminder.
        may_be_meant = is_question and (is_miss or task.detours < _MOST_REMINDERS)
        if task.approval not in told and (is_named or may_be_meant):
            task.detours += is_question
            lines.append(pending_reminder(turn, task))
    told |= {task.approval for task in turn.conversation.parked}
    for record in sorted(turn.records_used) if turn.desk.settings.autonomy.approval_above is not None else ():
        if any(each.id not in told for each in await turn.services.records.pending_requests(f"record {record}")):
            lines.append(turn.say("answered", "request_pending_elsewhere", record=record))
    asides = [line.model_copy(update={"aside": True}) for line in lines]
    place = next((index for index, draft in enumerate(drafts) if draft.outcome in ("asked", "confirm")), len(drafts))
    return [*drafts[:place], *asides, *drafts[place:]]


def pending_reminder(turn: Turn, task: Task) -> Draft:
    turn.approvals.mentioned.add(task.approval)
    reminder = turn.say("answered", "request_pending", request=request_name(turn, task))
    return with_withdraw_button(turn, reminder, task.approval)


def _record(turn: Turn, action: ProposedAction) -> str:
    return str(action.arguments.get(turn.desk.settings.identity.record) or "")
