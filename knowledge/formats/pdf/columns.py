"""Tells apart the two things that stand side by side on a page: columns of text, and tables without borders."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from knowledge.formats.pdf.runs import TextLine, TextRun, cell_of, lines_of, merged
from knowledge.formats.tables.grid import Cell, Grid, Merge, grid_of
from knowledge.formats.tables.headers import is_amount
from knowledge.splitter import size

_Span = tuple[float, float]


class PlacedLine(NamedTuple):
    run: TextRun
    margin: float | None
    """The right edge of its column, on a page that has several."""


def in_reading_order(lines: Sequence[TextLine], margin: float | None = None) -> Iterator[PlacedLine | Grid]:
    at = 0
    while at < len(lines):
        if columns := _text_columns(lines, at):
            at, sides = columns
            for side in sides:
                yield from in_reading_order(lines_of(side), max(run.right for run in side))
        elif table := _table_lines(lines, at):
            yield _grid(table)
            at += len(table)
        else:
            if texts := [run for run in lines[at] if not run.grid]:
                yield PlacedLine(merged(texts), margin)
            yield from (run.grid for run in lines[at] if run.grid)
            at += 1


def _spans(lines: Sequence[TextLine]) -> list[_Span]:
    """Returns the stretches of the page's width that the lines cover."""
    spans: list[_Span] = []
    for left, right in sorted((run.left, run.right) for line in lines for run in line):
        if spans and left <= spans[-1][1] + 2:
            spans[-1] = (spans[-1][0], max(right, spans[-1][1]))
        else:
            spans.append((left, right))
    return spans


def _gaps(lines: Sequence[TextLine]) -> list[_Span]:
    return [(before[1], after[0]) for before, after in pairwise(_spans(lines))]


def _narrowed(gap: _Span, line: TextLine) -> _Span | None:
    """Returns the widest part of the gap that the line leaves open."""
    edges = [
        gap[0],
        *(edge for span in _spans([line]) if span[0] < gap[1] and span[1] > gap[0] for edge in span),
        gap[1],
    ]
    left, right = max(zip(edges[::2], edges[1::2], strict=True), key=lambda part: part[1] - part[0])
    return (left, right) if right - left > 0.4 * line[0].height else None


def _text_columns(lines: Sequence[TextLine], start: int) -> tuple[int, tuple[list[TextRun], list[TextRun]]] | None:
    """If two columns of text begin at this line, returns where they end and the runs of each."""
    for gap in _gaps(lines[start : start + 2]):
        end = start
        while end < len(lines) and (narrowed := _narrowed(gap, lines[end])):
            gap, end = narrowed, end + 1
        runs = [run for line in lines[start:end] for run in line]
        left, right = [run for run in runs if run.right <= gap[0]], [run for run in runs if run.right > gap[0]]
        if len(left) > 1 and right and _are_text(left, right):
            return end, (left, right)
    return None


def _are_text(left: list[TextRun], right: list[TextRun]) -> bool:
    """Most programs draw one column of text after the other, and a table row by row. In any case the lines of a text
    fill their column, and break in the middle of sentences.
    """
    sides = [[run for run in side if not run.grid] for side in (left, right)]
    if any(not side or 3 * sum(size(run.text) >= 7 for run in side) < len(side) for side in sides):
        return False
    if max(run.order for run in left) < min(run.order for run in right):
        return True
    widths = [max(run.right for run in side) - min(run.left for run in side) for side in sides]
    return min(widths) > 0.6 * max(widths) and all(map(_is_wrapped, sides, widths))


def _is_wrapped(side: list[TextRun], width: float) -> bool:
    """A column of sentences has more lines that are full and unfinished than a column of names or answers has."""
    unfinished = sum(run.right - run.left > 0.75 * width and run.text[-1] not in ".。?？!！" for run in side)
    return 3 * unfinished >= len(side) and any(mark in run.text for run in side for mark in ".。,，")


def _table_lines(lines: Sequence[TextLine], start: int) -> Sequence[TextLine]:
    """Returns the lines from `start` on that keep to the same columns, if there are enough of them for a table."""
    gaps, end = _gaps([lines[start]]), start
    while gaps and end < len(lines) and not any(run.grid for run in lines[end]):
        first, above = lines[end][0], lines[max(end - 1, start)][0]
        is_heading = len(lines[end]) == 1 and first.points > 1.15 * lines[start][0].points
        still_open = [narrowed for gap in gaps if (narrowed := _narrowed(gap, lines[end]))]
        if len(still_open) < len(gaps) or is_heading or first.top - above.bottom > 3 * first.height:
            break
        gaps, end = still_open, end + 1
    # A last line under the first column belongs to what follows the table.
    while end > start and len(lines[end - 1]) == 1 and lines[end - 1][0].left < gaps[0][0]:
        end -= 1
    return lines[start:end] if sum(len(line) > 1 for line in lines[start:end]) > 1 else ()


def _grid(lines: Sequence[TextLine]) -> Grid:
    # A header that spans columns would hide the gap between them, so the fullest lines set the columns first.
    usual = Counter(map(len, lines))
    fullest = max(count for count in usual if count > 1 and (usual[count] > 1 or count == max(usual)))
    spans = _spans([line for line in lines if len(line) == fullest])
    others = [run for line in lines for run in line if not any(_overlaps(run, span) for span in spans)]
    spans = sorted([*spans, *_spans([others])])
    held: dict[Merge, list[TextRun]] = defaultdict(list)
    for number, row in enumerate(_rows(lines, spans)):
        starts: dict[int, Merge] = {}
        for run in row:
            columns = [column for column, span in enumerate(spans) if _overlaps(run, span)]
            held[starts.setdefault(columns[0], Merge(number, columns[0], number, columns[-1]))].append(run)
    cells: dict[int, dict[int, Cell]] = defaultdict(dict)
    for area, runs in held.items():
        cells[area.top][area.left] = cell_of(runs)
    return grid_of(cells, held)


def _overlaps(run: TextRun, span: _Span) -> bool:
    return run.left <= span[1] and run.right >= span[0]


def _rows(lines: Sequence[TextLine], spans: Sequence[_Span]) -> list[TextLine]:
    """Joins the lines of a row whose cells wrap. They lie closer together than rows do, and hold no second amount."""
    steps = [below[0].middle - above[0].middle for above, below in pairwise(lines)]
    usual = median([step for step, line in zip(steps, lines[1:], strict=True) if len(line) >= len(spans)] or steps)
    rows = [list(lines[0])]
    for step, line in zip(steps, lines[1:], strict=True):
        is_part = len(line) < len(spans) and not any(is_amount(run.text) for run in line)
        is_indented = len(line) == 1 and not _overlaps(line[0], spans[0])
        if step < 0.7 * line[0].height or (is_part and (step < 0.9 * usual or is_indented)):
            rows[-1] += line
        else:
            rows.append(list(line))
    return rows
