"""A customer who is asked for a yes, and says that a value is wrong without giving all of the right one."""

from collections.abc import Sequence

from core.context import Turn
from core.dialogue.commands import Command, FetchPerson, StartTask
from core.dialogue.steering import Steering, is_terse
from core.flows.task import Task


def called_wrong(turn: Turn, task: Task, steering: Steering, others: Sequence[Command]) -> str | None:
    """The value that they name, as in "wrong address"; or the text that they try to patch, as in "no, it's 21"."""
    desk, said = turn.desk, " ".join(clause.folded for clause in steering.rest)
    moves_on = any(isinstance(command, StartTask | FetchPerson) for command in others) and not is_terse(turn, said)
    if moves_on or steering.cues & {"yes", "back_out"} or any(clause.asks for clause in steering.rest):
        return None
    own = desk.flows[task.flow].values - {desk.settings.identity.proof}
    given = {name: desk.values[name] for name in reversed(task.values) if name in own and desk.values[name].is_opaque}
    is_mistaken = desk.cues.has(desk.fold(turn.message.text), "mistaken")
    named = [name for name, value in given.items() if is_mistaken and desk.cues.compiled(value.cues).search(said)]
    is_patch = (is_mistaken or "no" in steering.cues) and any(map(str.isdigit, said))
    patched = [name for name, value in given.items() if is_patch and value.type == "text"]
    return next(iter(named or patched), None)
