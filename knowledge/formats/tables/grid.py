"""Cells as they lie on a sheet or a page. Only those that hold something take memory."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from knowledge.markup import link, literal


@dataclass(frozen=True, eq=False, slots=True)
class Cell:
    """A merged cell is one object that stands in every place it covers, so cells compare by identity."""

    text: str
    markdown: str = ""
    """The cell with its links and lists, if it has any."""
    is_bold: bool = False

    @classmethod
    def linked(cls, text: str, address: str | None, is_bold: bool = False) -> "Cell":
        return cls(text, link(text, address) if address else "", is_bold)

    @property
    def shown(self) -> str:
        return self.markdown or literal(self.text)


class GridRow(NamedTuple):
    number: int
    cells: dict[int, Cell]
    """The cells that hold something, by column, from left to right."""
    written: int = 0
    """In a CSV file, the number of cells on the line, empty ones included."""

    @property
    def distinct(self) -> list[Cell]:
        return list(dict.fromkeys(self.cells.values()))

    @property
    def is_bold(self) -> bool:
        return all(cell.is_bold for cell in self.cells.values())

    def text(self, column: int) -> str:
        return self.cells[column].text if column in self.cells else ""


class Merge(NamedTuple):
    """The rows and columns that a merged cell covers, the last ones included."""

    top: int
    left: int
    bottom: int
    right: int


Grid = list[GridRow]


def grid_of(cells: Mapping[int, dict[int, Cell]], merges: Iterable[Merge] = ()) -> Grid:
    """Builds a grid from cells by row and column. A merge fills only rows and columns in which some cell starts."""
    rows = sorted(number for number, row in cells.items() if row)
    columns = sorted({column for row in cells.values() for column in row})
    for top, left, bottom, right in merges:
        if cell := cells.get(top, {}).get(left):
            covered = dict.fromkeys(columns[bisect_left(columns, left) : bisect_right(columns, right)], cell)
            for number in rows[bisect_left(rows, top) : bisect_right(rows, bottom)]:
                cells[number].update(covered)
    return [GridRow(number, dict(sorted(cells[number].items()))) for number in rows]


def column_letter(column: int) -> str:
    """Returns A for column 0, and AA for column 26."""
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
