"""Finds a `go_to` that leads back to steps which would do the same again."""

from core.base.templates import names_in_expression
from core.desk.flows.steps import AskModel, Call, ChooseRows, Confirm, Delegate, Steps, SubFlow, all_steps


def is_stuck(steps: Steps) -> bool:
    """Checks whether the last of these steps can jump back to one of them, with nothing changed in between."""
    names = [step.output for step in steps]
    targets = {step.go_to for step in all_steps(steps[-1:]) if step.go_to and step.go_to in names}
    return any(not _can_advance(steps[names.index(target) :]) for target in targets)


def _can_advance(loop: Steps) -> bool:
    """A loop advances if it asks something anew, or if a step reads what the round before has set."""
    steps = list(all_steps(loop))
    for index, step in enumerate(steps):
        reads = step.inputs | names_in_expression(step.when or "true")
        asks_anew = isinstance(step, Call | AskModel | Delegate | SubFlow | Confirm | ChooseRows) or step.forget
        if asks_anew or reads & {later.output for later in steps[index:] if later.kind != "collect"}:
            return True
    return False
