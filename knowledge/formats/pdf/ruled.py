"""Finds the tables whose cells have borders. Where a border is missing, the cells on its two sides are merged."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from knowledge.formats.pdf.page import PageContent
from knowledge.formats.pdf.runs import Ruling, TextRun, cell_of, lines_of
from knowledge.formats.tables.grid import Cell, Grid, Merge, grid_of
from knowledge.formats.tables.headers import is_amount

_NEAR = 3.5
_MAX_LINES_IN_A_CELL = 25
"""With more, the borders frame the page's text, and are no table."""


def with_ruled_tables(page: PageContent) -> list[TextRun]:
    """Returns the page's runs, with one run in place of all those of each table."""
    runs = page.runs
    for horizontals, verticals in _connected(_joined(page.horizontals), _joined(page.verticals)):
        xs, ys = _borders(verticals, horizontals), _borders(horizontals, verticals)
        inside = [run for run in runs if xs[0] < (run.left + run.right) / 2 < xs[-1] and ys[0] < run.middle < ys[-1]]
        if not any(run.grid for run in inside) and (grid := _grid(inside, xs, ys, horizontals, verticals)):
            taken, first = set(map(id, inside)), inside[0]
            table = TextRun("", xs[0], ys[0], xs[-1], ys[0] + first.height, order=first.order, grid=grid)
            runs = [*(run for run in runs if id(run) not in taken), table]
    return runs


def _joined(pieces: Sequence[Ruling]) -> list[Ruling]:
    """Joins the pieces of each line, as most programs draw a table cell by cell."""
    bands: list[list[Ruling]] = []
    for piece in pieces:
        if not bands or piece.at - bands[-1][0].at > _NEAR:
            bands.append([])
        bands[-1].append(piece)
    lines: list[Ruling] = []
    for band in bands:
        for _, start, end in sorted(band, key=lambda piece: piece.start):
            if lines and lines[-1].at == band[0].at and start <= lines[-1].end + _NEAR:
                lines[-1] = lines[-1]._replace(end=max(end, lines[-1].end))
            else:
                lines.append(Ruling(band[0].at, start, end))
    return lines


def _meet(one: Ruling, other: Ruling) -> bool:
    return one.start - _NEAR <= other.at <= one.end + _NEAR and other.start - _NEAR <= one.at <= other.end + _NEAR


def _connected(horizontals: list[Ruling], verticals: list[Ruling]) -> Iterator[tuple[set[Ruling], set[Ruling]]]:
    groups: list[tuple[set[Ruling], set[Ruling]]] = []
    for vertical in verticals:
        across, down = {line for line in horizontals if _meet(line, vertical)}, {vertical}
        for group in [group for group in groups if group[0] & across]:
            groups.remove(group)
            across, down = across | group[0], down | group[1]
        groups.append((across, down))
    # A table within a frame goes first.
    yield from sorted((group for group in groups if group[0]), key=lambda group: min(e - s for _, s, e in group[0]))


def _borders(lines: set[Ruling], crossing: set[Ruling]) -> list[float]:
    """Returns the places of the lines, and of the outer edges if the table is open there."""
    places = sorted({line.at for line in lines})
    start, end = min(line.start for line in crossing), max(line.end for line in crossing)
    return [start] * (start < places[0] - _NEAR) + places + [end] * (end > places[-1] + _NEAR)


def _grid(
    runs: Sequence[TextRun], xs: list[float], ys: list[float], horizontals: set[Ruling], verticals: set[Ruling]
) -> Grid | None:
    held: dict[Merge, list[TextRun]] = defaultdict(list)
    for run in runs:
        x = (run.left + run.right) / 2
        left, right = _between(xs, x, (line.at for line in verticals if line.start < run.middle < line.end))
        top, bottom = _between(ys, run.middle, (line.at for line in horizontals if line.start < x < line.end))
        held[Merge(top, left, bottom, right)].append(run)
    cells: dict[int, dict[int, Cell]] = defaultdict(dict)
    for area, inside in held.items():
        lines = lines_of(inside)
        # Several amounts in one cell mean that the rows have no borders between them.
        if len(lines) > _MAX_LINES_IN_A_CELL or sum(is_amount(run.text) for run in inside) > max(1, len(inside) // 2):
            return None
        cells[area.top][area.left] = cell_of([run for line in lines for run in line])
    grid = grid_of(cells, held)
    return grid if any(len(row.distinct) > 1 for row in grid) else None


def _between(borders: list[float], place: float, drawn: Iterable[float]) -> tuple[int, int]:
    """Returns the first and the last of the rows or columns between the two drawn borders around `place`."""
    closed = sorted({borders[0], *drawn, borders[-1]})
    after = bisect_right(closed, place)
    return bisect_left(borders, closed[after - 1]), bisect_left(borders, closed[after]) - 1
