"""Lays out a bar chart. Positions are percentages, so that the chart fits any width without scaling its text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count

from ops.reports.figures import ENDINGS, Day, Ending

_MOST_COLUMNS, _LABELS, _STEPS = 92, 5, 4
_FILLED = 0.76


@dataclass(frozen=True)
class BarSegment:
    ending: Ending
    count: int
    y: float
    height: float


@dataclass(frozen=True)
class Column:
    first: date
    last: date
    x: float
    width: float
    is_labelled: bool
    blocks: Sequence[BarSegment]


@dataclass(frozen=True)
class Chart:
    columns: Sequence[Column]
    lines: dict[int, float]
    """Maps the value of each grid line to its distance from the top."""
    days_a_column: int


def endings_chart(days: Sequence[Day]) -> Chart:
    """Returns a chart with one column per day, or per one or more weeks if there are too many days."""
    size = next(size for size in (1, *range(7, len(days) + 7, 7)) if len(days) <= size * _MOST_COLUMNS)
    groups = [days[first : first + size] for first in range(0, len(days), size)]
    step = _round_step(max(sum(day.conversations for day in group) for group in groups))
    slot, every = 100 / len(groups), -(-len(groups) // _LABELS)
    columns = [
        Column(
            first=group[0].day,
            last=group[-1].day,
            x=round(slot * (place + (1 - _FILLED) / 2), 2),
            width=round(slot * _FILLED, 2),
            is_labelled=place % every == every // 2,
            blocks=_stacked(group, step * _STEPS),
        )
        for place, group in enumerate(groups)
    ]
    return Chart(columns, {step * line: 100 - 100 * line / _STEPS for line in range(_STEPS + 1)}, size)


def _round_step(highest: int) -> int:
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 3, 4, 5, 8))
    return next(step for step in steps if step * _STEPS >= highest)


def _stacked(days: Sequence[Day], top: int) -> list[BarSegment]:
    counts, blocks, below = sum((Counter(day.endings) for day in days), Counter[Ending]()), [], 0
    for ending in filter(counts.get, ENDINGS):
        below += counts[ending]
        blocks.append(
            BarSegment(ending, counts[ending], round(100 - 100 * below / top, 2), round(100 * counts[ending] / top, 2))
        )
    return blocks
