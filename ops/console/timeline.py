"""A turn's steps as the rows of a timeline."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from core.tracing.trace import Step

_TELLING = ("intent", "tool", "model", "verdict", "missing", "actions", "objection", "why", "query", "state", "stopped")
"""The notes that best sum a step up, in order."""


@dataclass(frozen=True)
class Row:
    step: Step
    depth: int
    start: float
    width: float
    """With `start`, in hundredths of the turn."""

    @property
    def gist(self) -> str:
        match self.step.notes:
            case {"reasoning": {"conclusion": conclusion}}:
                return _brief(conclusion)
            case {"commands": list(commands)}:
                return _brief([command.get("do") for command in commands if isinstance(command, dict)])
        return next((_brief(self.step.notes[name]) for name in _TELLING if self.step.notes.get(name)), "")

    @property
    def explains(self) -> bool:
        """Whether it holds a decision or a fault, and so starts unfolded."""
        decisions = ("candidates", "passages", "reasoning", "paths", "actions")
        return bool(self.step.error) or any(self.step.notes.get(name) for name in decisions)


def timeline(steps: Sequence[Step]) -> list[Row]:
    """Each step under the one it ran in, even where parallel branches took turns."""
    known = {step.id for step in steps}
    inside: defaultdict[str | None, list[Step]] = defaultdict(list)
    for step in steps:
        inside[step.parent if step.parent in known else None].append(step)
    hundredth = max((step.start_ms + step.ms for step in steps), default=0) / 100 or 1

    def rows(parent: str | None, depth: int) -> Iterator[Row]:
        for step in inside[parent]:
            width = max(step.ms / hundredth, 1)
            yield Row(step, depth, round(min(step.start_ms / hundredth, 100 - width), 2), round(width, 2))
            yield from rows(step.id, depth + 1)

    return list(rows(None, 0))


def _brief(value: JsonValue) -> str:
    match value:
        case list():
            return ", ".join(map(_brief, value))
        case dict():
            return _brief(value.get("name"))
    return "" if value is None else str(value)
