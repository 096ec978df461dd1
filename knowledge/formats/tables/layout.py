"""Finds the tables in a grid: where each one starts, which rows are its header, and what its columns are called."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from knowledge.formats.tables import headers
from knowledge.formats.tables.grid import Cell, Grid, GridRow

_HEADER_WITHIN = 20
_SAMPLE = 200
_PRICED = re.compile(r"[$¥￥€£元]")


@dataclass(frozen=True)
class Table:
    above: Grid
    """The titles and remarks above the header."""
    header: Grid
    names: dict[int, tuple[str, ...]]
    """Each column's headers, from the top row down. It is empty for a table without a header."""
    rows: Grid


def tables_in(grid: Grid, chosen: Container[str]) -> Iterator[Table]:
    """`chosen` holds the names of the columns that the lead gave a role. A row that has one of them is a header."""
    for rows in _stacked(grid, chosen):
        first = _first_row(rows, chosen)
        if first is None:
            yield Table(rows, [], {}, [])
        elif not _is_header(rows[first], rows[first + 1 : first + _SAMPLE], chosen):
            yield Table(rows[:first], [], {}, rows[first:])
        else:
            last = first
            if first and _groups(rows[first - 1], rows[first]):
                first -= 1
            while last + 2 < len(rows) and _groups(rows[last], rows[last + 1]):
                last += 1
            yield Table(rows[:first], rows[first : last + 1], _names(rows[first : last + 1]), rows[last + 1 :])


def question_columns(rows: Grid) -> list[int]:
    """Returns the columns that hold mostly questions, and have text to their right."""
    wide = [row for row in rows[:_SAMPLE] if len(row.distinct) > 1]
    asked = Counter(
        column
        for row in wide
        for (column, cell), (_, after) in pairwise(row.cells.items())
        if cell is not after and headers.is_question(cell.text) and not after.text.endswith(("?", "？"))
    )
    columns = [column for column, count in sorted(asked.items()) if count >= 0.6 * len(wide)]
    return [column for column in columns if column - 1 not in columns]


def _stacked(grid: Grid, chosen: Container[str]) -> Iterator[Grid]:
    """Splits the grid where a new header follows an empty row or a title. The title goes with the new table."""
    start, has_table = 0, False
    for at, row in enumerate(grid):
        if len(row.distinct) < 2:
            continue
        is_titled = at > 0 and len(grid[at - 1].distinct) == 1
        if has_table and at + 1 < len(grid) and (is_titled or row.number > grid[at - 1].number + 1):
            stands_out = row.is_bold and not grid[at + 1].is_bold and not _has_amount(row)
            if stands_out or _names_columns(row, chosen):
                yield grid[start : at - is_titled]
                start = at - is_titled
        has_table = has_table or at - start > 3 or _names_columns(row, chosen) or _is_wide_pair(grid[at : at + 2])
    yield grid[start:]


def _is_wide_pair(rows: Grid) -> bool:
    return len(rows) == 2 and min(len(row.distinct) for row in rows) > 2


def _first_row(rows: Grid, chosen: Container[str]) -> int | None:
    """Returns where the table begins: at a row that plainly names columns, or else at the first that is wide enough."""
    widths = [len(row.distinct) for row in rows[:_HEADER_WITHIN]]
    wide = [at for at, width in enumerate(widths) if width >= max(2, 0.6 * max(widths))]
    near = [at for at, width in enumerate(widths) if width > 1][:5]
    return next((at for at in near if _names_columns(rows[at], chosen)), wide[0] if wide else None)


def _has_amount(row: GridRow) -> bool:
    return any(headers.is_amount(cell.text) for cell in row.distinct)


def _names_columns(row: GridRow, chosen: Container[str]) -> bool:
    texts = [cell.text for cell in row.distinct]
    if _has_amount(row):
        return False
    roles = {headers.faq_role(text) or headers.loose_faq_role(text) for text in texts}
    return roles >= {"question", "answer"} or sum(text in chosen or headers.is_common(text) for text in texts) >= 2


def _is_header(row: GridRow, below: Grid, chosen: Container[str]) -> bool:
    below = [each for each in below if len(each.distinct) > 1]
    if _names_columns(row, chosen):
        return True
    if not below:
        return False
    if row.is_bold and not all(each.is_bold for each in below):
        return True
    cells = row.distinct
    if asking := question_columns(below):
        return not headers.is_question(row.text(asking[0])) and not any(map(_says_something, cells))
    if _is_form([row, *below]):
        return False
    if len(cells) > 2 or min(row.cells) > min(below[0].cells):
        return not any(headers.is_amount(cell.text) and _PRICED.search(cell.text) for cell in cells)
    # Of two columns, the first row is a header if it differs from the rest. Otherwise they are labels and values.
    name, column = cells[1].text, max(row.cells)
    shapes = Counter(re.sub(r"\d[\d,.]*", "0", each.text(column)) for each in below)
    shape, count = shapes.most_common(1)[0]
    are_alike = "0" in shape and count >= max(2, 0.6 * len(below)) and not re.search(r"\d", name)
    return (
        are_alike or name in chosen or headers.is_common(name) or headers.is_price(name) or headers.is_for_staff(name)
    )


def _says_something(cell: Cell) -> bool:
    return len(cell.text) > 20 or bool(re.search(r"[\d.,，。]", cell.text))


def _is_form(rows: Grid) -> bool:
    """Returns whether labels and values alternate along each row, with each label in bold or ending in a colon."""
    return all(
        (cell.is_bold or cell.text.endswith((":", "："))) == (at % 2 == 0)
        for row in rows
        for at, cell in enumerate(row.distinct)
    )


def is_label_and_value(table: Table) -> bool:
    wide = [row for row in table.rows[:_SAMPLE] if len(row.distinct) > 1]
    return not table.names and bool(wide) and (len(wide[0].distinct) == 2 or _is_form(wide))


def _groups(top: GridRow, below: GridRow) -> bool:
    """Returns whether `top` groups the columns that `below` names."""
    if len(below.distinct) < 2 or (len(top.distinct) == 1 and min(top.cells) <= min(below.cells)):
        return False
    neighbours = [pair for pair in pairwise(below.cells) if below.cells[pair[0]] is not below.cells[pair[1]]]
    is_merged_down = any(top.cells.get(column) is cell for column, cell in below.cells.items())
    if any(left in top.cells and top.cells[left] is top.cells.get(right) for left, right in neighbours):
        return is_merged_down or min(top.cells) != min(below.cells) or not _has_amount(below)
    # A CSV file keeps no merges: a group's name is followed by empty cells, and one of the rows begins with one.
    has_gap = any(left in top.cells and right not in top.cells for left, right in neighbours)
    return has_gap and min(top.cells) != min(below.cells) and not _has_amount(below)


def _names(header: Sequence[GridRow]) -> dict[int, tuple[str, ...]]:
    columns = sorted({column for row in header for column in row.cells})
    names: dict[int, list[str]] = {column: [] for column in columns}
    for row in header:
        group = ""
        for column in columns:
            group = " ".join(row.text(column).split()) or (group if row is not header[-1] else "")
            names[column].append(group)
    return {column: tuple(dict.fromkeys(filter(None, parts))) for column, parts in names.items()}
