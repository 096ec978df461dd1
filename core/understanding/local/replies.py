"""Reads a reply to the pending question that is in the customer's own words, with the built-in classifier."""

from collections.abc import Sequence

from core.state.commands import Ask, BackOut, Clarify, Command, No, SetValue, StartTask, TaskInput, Wait, Yes
from core.state.scan import Scan
from core.understanding.interface import View
from core.understanding.local.requests import Request

_LIKELY, _SURE = 0.55, 0.8
"""The chance that is needed when nothing else explains the message, and when something else might."""


async def read_reply(
    view: View, message: Scan, requests: Sequence[Request], others: Sequence[Command]
) -> list[Command]:
    """Returns what the message replies, or nothing if `others`, its reading as values and requests, should stand."""
    task = view.task
    if not (task or view.has_offer or view.awaits_approval) or _gives_a_value(view, message, others):
        return []
    label, chance = await view.classify("replies", message.text)
    is_explained = any(_is_something_else(view, command) for command in others)
    asks = any(request.asks for request in requests)
    if chance >= (_SURE if is_explained or asks or not task else _LIKELY) and (
        reply := _command(view, label, has_question_mark="?" in message.folded)
    ):
        return [reply]
    is_unread = all(isinstance(command, Ask | Clarify) and not _is_something_else(view, command) for command in others)
    if task and others and is_unread and not asks and not any(request.demands for request in requests):
        return [TaskInput(text="")]
    return []


def _gives_a_value(view: View, message: Scan, commands: Sequence[Command]) -> bool:
    """Free text doesn't count unless it has the form that its value declares, since anything can be taken for it."""
    for command in commands:
        if isinstance(command, StartTask) and any(view.desk.values[name].is_opaque for name in command.values):
            return True
        if isinstance(command, SetValue) and any(find.name == command.name for find in message.finds):
            value = view.desk.values[command.name]
            if value.type != "text" or not view.desk.cues.has(message.folded, "hesitation"):
                return True
    return False


def _is_something_else(view: View, command: Command) -> bool:
    """Returns whether the command is a sure request of its own, or takes the message as the text that was asked for."""
    if isinstance(command, Ask):
        return view.is_sure(command.routing)
    if isinstance(command, StartTask):
        return not view.task or command.flow != view.task.flow
    return isinstance(command, SetValue)


def _command(view: View, label: str | None, *, has_question_mark: bool) -> Command | None:
    task = view.task
    options = view.desk.values[task.asking].options if task and task.asking else {}
    takes_yes_or_no = (
        view.has_offer or bool(task and (task.confirmation or task.choosing)) or {"yes", "no"} <= options.keys()
    )
    match label:
        case "yes" if takes_yes_or_no and not has_question_mark:
            return Yes(guessed=True)
        case "no" if takes_yes_or_no:
            return No()
        case "back_out" if task or view.awaits_approval:
            # To a question with options, words such as "I no longer want it" may be one of them.
            return None if task and task.asking in view.desk.choices_with_examples else BackOut()
        case "wait" if task:
            return Wait()
    return None
