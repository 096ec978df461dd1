"""Checks the commands that either generator proposes.

Every task and value must exist, and every value must come from the customer's words or from a list of the desk's.
A proof counts only if the rules found it in the message, so a model can never supply one.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from core.desk.values import Value
from core.replies.grounding import unsupported_figure
from core.state.commands import Ask, Clarify, Command, Decided, Retract, SelectRows, SetValue, SignIn, StartTask
from core.state.scan import Reading, Scan
from core.understanding.interface import Proposal, View


class InvalidCommand(Exception):
    """A proposed command breaks a rule. The message says which, and holds no value."""


def validated(proposal: Proposal, message: Scan, view: View, earlier: Sequence[str] = ()) -> Proposal:
    """Returns the proposal, or raises `InvalidCommand`. `earlier` holds other texts that a value may come from."""
    sources = [message.text, *(text for each in view.recent for text in (each.customer, each.desk)), *earlier]
    for command in _flattened(proposal.commands):
        for name, reading in _checked_values(command, view).items():
            if not _is_known(name, reading, message, view):
                _check_source(name, reading, sources, view)
    return proposal


def _flattened(commands: Sequence[Command]) -> Iterator[Command]:
    for command in commands:
        yield command
        if isinstance(command, Clarify):
            yield from _flattened([each for way in command.ways.values() for each in way])
        elif isinstance(command, Ask) and command.otherwise:
            yield command.otherwise


def _checked_values(command: Command, view: View) -> dict[str, Reading]:
    """Returns the values that a command gives, once its task is known to exist and to take them."""
    match command:
        case SignIn() | Decided():
            raise InvalidCommand(f"`{command.do}` never comes from a customer's words")
        case StartTask():
            flow, names, values = command.flow, set(command.values), command.values
        case SetValue():
            flow, names, values = view.task.flow if view.task else "", {command.name}, {command.name: command.reading}
        case Retract():
            flow, names, values = view.task.flow if view.task else "", {command.name}, {}
        case SelectRows():
            choice = view.task.choices.get(command.choice) if view.task else None
            picked = {*command.selection.chosen, *command.selection.candidates}
            if not choice or picked - {row.key for row in choice.rows}:
                raise InvalidCommand("it picks a row that was not offered")
            return {}
        case _:
            return {}
    if flow not in view.desk.flows:
        raise InvalidCommand(f"there is no task for `{command.do}`")
    for name in sorted(names - view.desk.flows[flow].values):
        raise InvalidCommand(f"the task `{flow}` takes no `{name}`")
    return values


def _is_known(name: str, reading: Reading, message: Scan, view: View) -> bool:
    """Returns whether the rules found this value in the message, or the conversation already holds it."""
    found = [find.reading for find in message.finds if find.name == name]
    return any(reading.value == other.value for other in (*found, *_held(name, view)))


def _held(name: str, view: View) -> list[Reading]:
    places = [*(task.values for task in (view.task, view.last_task) if task), view.remembered]
    return [values[name] for values in places if name in values]


def _check_source(name: str, reading: Reading, sources: Sequence[str], view: View) -> None:
    value = view.desk.values[name]
    if name in view.desk.secrets or value.type == "last_digits":
        # A secret that was asked for as free text is the whole message, which only the local generator proposes.
        if not (view.task and view.task.asking == name and value.type == "text" and str(reading.value) in sources[0]):
            raise InvalidCommand(f"`{name}` is a secret, and the rules did not find it")
    elif not _has_source(value, reading, sources, [str(each.value) for each in _held(name, view)]):
        raise InvalidCommand(f"`{name}` is neither in the customer's words nor among the options")


def _has_source(value: Value, reading: Reading, sources: Sequence[str], held: Sequence[str]) -> bool:
    written = str(reading.value)
    match value.type:
        case "choice":
            named = reading.value if isinstance(reading.value, list) else [reading.value]
            return bool(named) and all(each in value.options for each in named)
        case "code":
            whole = re.compile(rf"(?<![a-z0-9]){re.escape(written)}(?![a-z0-9])", re.IGNORECASE)
            fits = re.fullmatch(value.pattern or "", written, re.ASCII | re.IGNORECASE)
            return bool(fits) and any(map(whole.search, sources))
        case "date":
            return True  # It is worked out from words such as "next Friday", and the confirmation shows it.
        case "email" | "phone" | "address":
            known = " ".join((*sources, *held)).casefold()
            return all(word in known for word in re.findall(r"[a-z0-9]+|\w", (reading.quote or written).casefold()))
        case "number":
            return unsupported_figure(written, sources) is None
    return bool(written.strip()) and (
        any(written in source for source in sources) or any(_is_edit(old, written, sources[0]) for old in held)
    )


def _is_edit(old: str, new: str, said: str) -> bool:
    """Returns whether all that `new` adds to `old` is in what the customer has just said."""
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    added = [new[start:end].strip(" ,，") for kind, _, _, start, end in changes if kind != "equal"]
    return all(piece.casefold() in said.casefold() for piece in added)
