"""A sheet as each kind of workbook gives it, before what is hidden is taken out."""

from dataclasses import dataclass, field

from knowledge.formats.reading import Reading
from knowledge.formats.tables.grid import Cell, Grid, GridRow, Merge, column_letter, grid_of


@dataclass
class Sheet:
    name: str
    is_hidden: bool = False
    cells: dict[int, dict[int, Cell]] = field(default_factory=dict)
    """By row and column, both counted from 0."""
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)

    def put(self, row: int, column: int, text: str, link: str | None = None, is_bold: bool = False) -> None:
        if text := text.replace("\r\n", "\n").strip():
            self.cells.setdefault(row, {})[column] = Cell.linked(text, link, is_bold)

    def add_link(self, area: Merge, link: str) -> None:
        rows = [area.top] if area.top == area.bottom else [row for row in self.cells if area.top <= row <= area.bottom]
        for row in rows:
            for column, cell in self.cells.get(row, {}).items():
                if area.left <= column <= area.right:
                    self.cells[row][column] = Cell.linked(cell.text, link, cell.is_bold)

    def visible(self, reading: Reading) -> Grid:
        for column in sorted(self.hidden_columns & {column for row in self.cells.values() for column in row}):
            reading.mention("hidden_columns", column_letter(column))
        grid, skipped = [], 0
        for number, cells, _ in grid_of(self.cells, self.merges):
            if number in self.hidden_rows:
                skipped += 1  # The rows around a hidden one are neighbours, with no empty row between them.
            elif shown := {column: cell for column, cell in cells.items() if column not in self.hidden_columns}:
                grid.append(GridRow(number - skipped, shown))
        reading.count("hidden_rows", skipped)
        return grid
