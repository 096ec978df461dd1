"""Lays out a turn's steps as the rows of a timeline."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from core.tracing.trace import Step

_SUMMARY_NOTES = (
    "intent",
    "tool",
    "model",
    "verdict",
    "missing",
    "actions",
    "objection",
    "why",
    "query",
    "state",
    "stopped",
)
"""The notes that can summarise a step, in order of preference."""


@dataclass(frozen=True)
class TimelineRow:
    step: Step
    depth: int
    start: float
    width: float
    """`start` and `width` are percentages of the turn's duration."""

    @property
    def gist(self) -> str:
        match self.step.notes:
            case {"reasoning": {"conclusion": conclusion}}:
                return _brief(conclusion)
            case {"commands": list(commands)}:
                return _brief([command.get("do") for command in commands if isinstance(command, dict)])
        return next((_brief(self.step.notes[name]) for name in _SUMMARY_NOTES if self.step.notes.get(name)), "")

    @property
    def explains(self) -> bool:
        """Returns whether the step holds a decision or an error. Such a row is shown expanded."""
        decisions = ("candidates", "passages", "reasoning", "paths", "actions")
        return bool(self.step.error) or any(self.step.notes.get(name) for name in decisions)


def timeline(steps: Sequence[Step]) -> list[TimelineRow]:
    """Returns the rows with each step under its parent, even if the steps of parallel branches were interleaved."""
    known = {step.id for step in steps}
    inside: defaultdict[str | None, list[Step]] = defaultdict(list)
    for step in steps:
        inside[step.parent if step.parent in known else None].append(step)
    hundredth = max((step.start_ms + step.ms for step in steps), default=0) / 100 or 1

    def rows(parent: str | None, depth: int) -> Iterator[TimelineRow]:
        for step in inside[parent]:
            width = max(step.ms / hundredth, 1)
            yield TimelineRow(step, depth, round(min(step.start_ms / hundredth, 100 - width), 2), round(width, 2))
            yield from rows(step.id, depth + 1)

    return list(rows(None, 0))


def _brief(value: JsonValue) -> str:
    match value:
        case list():
            return ", ".join(map(_brief, value))
        case dict():
            return _brief(value.get("name"))
    return "" if value is None else str(value)
