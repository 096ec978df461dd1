"""Finds the first difference between two runs of a turn. Timings, confidences and generated IDs are ignored."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from pydantic import JsonValue

from core.base.schema import Frozen
from core.tracing.trace import Step, Trace

_DECISIVE = (
    *("intent", "torn", "commands", "tool", "arguments", "result", "declined", "verdict", "linked", "missing"),
    *("reasoning", "state", "waiting_for", "stopped", "prompt", "output", "reason", "priority", "team", "actions"),
)
"""The notes that say what a step decided."""


class Difference(Frozen):
    step: str
    """The step's name, preceded by the names of the steps that it ran inside."""
    what: str
    then: JsonValue
    now: JsonValue


def first_difference(then: Trace, now: Trace) -> Difference | None:
    """Compares steps in the order that they finished, so that a cause is found before its effect on outer steps."""
    for old, new in zip_longest(_finishing(then.steps), _finishing(now.steps)):
        if not (old and new and old[0] == new[0]):
            return Difference(step=(new or old)[0], what="step", then=old and old[0], now=new and new[0])
        before, after = _facts(old[1]), _facts(new[1])
        for name in dict.fromkeys([*before, *after]):
            if before.get(name) != after.get(name):
                return Difference(step=new[0], what=name, then=before.get(name), now=after.get(name))
    for name in ("reply", "outcome", "intent"):
        if getattr(then, name) != getattr(now, name):
            return Difference(step="wording", what=name, then=getattr(then, name), now=getattr(now, name))
    return None


def _finishing(steps: Sequence[Step], parent: Step | None = None, path: str = "") -> Iterator[tuple[str, Step]]:
    """Yields each step with its path, in the order that the steps finished.

    The steps inside a routing step are skipped, because a routing from the cache has none.
    """
    for step in steps:
        if step.parent == (parent.id if parent else None):
            own = f"{path} > {step.name}" if path else step.name
            if step.name != "route":
                yield from _finishing(steps, step, own if parent else "")
            yield own, step


def _facts(step: Step) -> dict[str, JsonValue]:
    facts = {name: step.notes[name] for name in _DECISIVE if name in step.notes}
    if isinstance(passages := step.notes.get("passages"), list):
        best = next(iter(passages), None)
        facts["best passage"] = f"{best.get('id')}: {best.get('text')}" if isinstance(best, dict) else None
    if "sees" in step.notes:  # Only the steps of a flow have this note.
        facts["output's hash"] = step.output_hash
    return facts | {"failed": step.error is not None}
