"""Applies commands to a task that is already under way."""

from core.dialogue.confirmation import accept_confirmation, needs_a_tap
from core.dialogue.task_runner import run_ready_tasks
from core.dialogue.task_stack import end_open_task, retract_value, set_task_value
from core.handoff.pending_requests import pending_reminder
from core.handoff.request_endings import withdraw_request
from core.replies.buttons import person_button
from core.state.commands import (
    BackOut,
    ChooseAgain,
    Decided,
    No,
    Retract,
    SelectRows,
    SetValue,
    TaskCommand,
    TaskInput,
    Wait,
    Yes,
)
from core.state.draft import Draft
from core.state.scan import Reading
from core.state.task import Task
from core.state.turn import Turn
from core.values.rows import answer_by_yes_or_no


async def apply_task_command(turn: Turn, command: TaskCommand) -> list[Draft]:
    task = turn.conversation.task
    if isinstance(command, Wait):
        return [_ask_again(turn, task, "take_your_time")]
    if isinstance(command, Decided):
        return await _resume_parked(turn, command)
    if isinstance(command, Yes | No):
        return await _yes_or_no(turn, task, command)
    if isinstance(command, BackOut):
        return _back_out(turn, command)
    if not task or not _applies_to(turn, task, command):
        return [turn.say("answered", "button_lapsed")]
    _amend(turn, task, command)
    task.move("ready")
    return []


def _amend(turn: Turn, task: Task, command: TaskCommand) -> None:
    match command:
        case SetValue():
            set_task_value(turn, command.name, command.reading)
        case SelectRows():
            task.select(command.choice, command.selection)
            task.hear(command.words)
        case ChooseAgain():
            task.choices, task.heard, task.item_values = {}, [], {}
        case Retract():
            retract_value(turn, task, command.name)
        case TaskInput():
            task.unread += filter(None, [command.text])
            task.tried_to_answer = task.phase != "ready"
            task.hear(command.text)


def _applies_to(turn: Turn, task: Task, command: TaskCommand) -> bool:
    """Checks that a button's command is for this task, and not for an earlier one."""
    if isinstance(command, SelectRows):
        rows = {row.key for row in task.choices[command.choice].rows} if command.choice in task.choices else None
        return rows is not None and rows >= {*command.selection.chosen, *command.selection.candidates}
    return not isinstance(command, SetValue) or command.name in turn.desk.flows[task.flow].values


def _back_out(turn: Turn, command: BackOut) -> list[Draft]:
    """Ends the open task, or else withdraws a pending request. It never suggests that more was stopped than that."""
    conversation = turn.conversation
    if conversation.task and not command.approval:
        end_open_task(turn)
        return [turn.say("answered", "backed_out"), *(pending_reminder(turn, task) for task in conversation.parked)]
    if command.approval or conversation.parked:
        return [withdraw_request(turn, command.approval)]
    if conversation.recent and conversation.recent[-1].outcome == "done":
        return [turn.say("answered", "too_late_to_stop").with_buttons(person_button(turn))]
    return [turn.say("answered", "acknowledge")]


async def _yes_or_no(turn: Turn, task: Task | None, command: Yes | No) -> list[Draft]:
    confirmation = task.confirmation if task else None
    if command.confirmation and not (confirmation and confirmation.id == command.confirmation):
        return [turn.say("answered", "nothing_to_confirm")]
    if not task:
        return [turn.say("answered", "nothing_to_confirm" if isinstance(command, Yes) else "acknowledge")]
    if confirmation and isinstance(command, No):
        return await apply_task_command(turn, BackOut())
    if confirmation and isinstance(command, Yes) and needs_a_tap(turn, command, confirmation):
        return [_ask_again(turn, task, "tap_to_confirm", in_full=False)]
    task.move("ready")
    if confirmation:
        objection = await accept_confirmation(turn, task, confirmation)
        # The task runs now, so that no other request in this message comes between the yes and the action.
        drafts = await run_ready_tasks(turn)
        return [turn.say("answered", objection), *drafts] if objection else drafts
    if task.choosing and (selection := answer_by_yes_or_no(task.choices[task.choosing], isinstance(command, Yes))):
        task.select(task.choosing, selection)
    elif task.asking and command.do in (value := turn.desk.values[task.asking]).options:
        set_task_value(turn, task.asking, Reading(value=command.do, quote=command.do, version=value.version))
    else:
        task.tried_to_answer = isinstance(command, No) or task.choosing is not None
    return []


def _ask_again(turn: Turn, task: Task | None, key: str, *, in_full: bool = True) -> Draft:
    """Returns the wording `key` with the open question's buttons, and with its text too if `in_full`."""
    lead = turn.say("answered", key)
    if not (task and task.question):
        return lead
    return task.question.model_copy(update={"text": f"{lead.text}\n{task.question.text}" if in_full else lead.text})


async def _resume_parked(turn: Turn, command: Decided) -> list[Draft]:
    """Resumes or drops a parked task after staff have decided on its change."""
    parked = turn.conversation.parked
    task = turn.conversation.parked_for(command.approval)
    if not task:
        return []
    parked.remove(task)
    if command.reason:
        rejection = turn.say("answered", "approval_rejected_because", reason=command.reason)
        return [rejection.model_copy(update={"by_staff": True})]
    if not command.approved:
        return [turn.say("answered", "approval_rejected")]
    if task.flow not in turn.desk.flows:
        turn.alert("flow_failed", task.flow, f"An approved change was not made: the flow `{task.flow}` is gone.")
        return [turn.say("error", "fault")]
    task.move("ready")
    task.consent = "staff"
    turn.conversation.tasks.append(task)
    return [turn.say("answered", "approval_granted"), *await run_ready_tasks(turn)]
