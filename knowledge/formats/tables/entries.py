"""Words a grid as entries: one for each question of an FAQ, each label of a form, and each row of any other table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from knowledge.columns import ColumnRole, TableSummary
from knowledge.formats.questions import is_marker
from knowledge.formats.reading import Reading
from knowledge.formats.tables import headers
from knowledge.formats.tables.grid import Cell, Grid, GridRow
from knowledge.formats.tables.layout import Table, is_label_and_value, tables_in
from knowledge.formats.tables.roles import Column, columns_of
from knowledge.markup import body, literal
from knowledge.notices import Unreadable
from knowledge.splitter import size

_LONGEST_SUBJECT = 80
_LONGEST_SECTION = 30


class TableEntry(NamedTuple):
    section: str
    subject: str
    """The question, or what the row is about. It is empty for a remark."""
    markdown: str
    line: str = ""
    """The entry as one item of a list, if it is a single short fact."""


def entries_of(grid: Grid, reading: Reading, name: str = "") -> Iterator[TableEntry]:
    if all(is_marker(row.distinct[0].text) for row in grid if len(row.distinct) > 1):
        # A table of "Q | text" and "A | text" rows is questions and answers in running text.
        yield from _remarks([_as_line(row) for row in grid], reading)
        return
    tables = list(tables_in(grid, reading.columns))
    for table in tables:
        _check_widths(table)
        titles = {tuple(cell.text for cell in row.distinct) for row in table.header}
        table = replace(table, rows=[row for row in table.rows if tuple(c.text for c in row.distinct) not in titles])
        section = ""
        if len(tables) > 1 and table.above and table.rows and size(table.above[-1].distinct[0].text) < _LONGEST_SECTION:
            section, table = table.above[-1].distinct[0].text, replace(table, above=table.above[:-1])
        yield from _entries(table, section, reading, name)


def is_shown_whole(grid: Grid, reading: Reading) -> bool:
    """Returns whether a grid, headed by its first row, is no FAQ and has nothing private. If so, it is recorded."""
    if not grid:
        return True
    table = Table([], grid[:1], {at: (cell.text,) for at, cell in grid[0].cells.items()}, grid[1:])
    roles = {column.name: column.role for column in columns_of(table, reading.columns)}
    if set(roles.values()) != {"public"} or any(_row_role(row, reading) == "private" for row in grid):
        return False
    reading.add_table(TableSummary(kind="rows", columns=roles))
    return True


def _row_role(row: GridRow, reading: Reading) -> ColumnRole | None:
    """In a table that lies on its side, a row's label does the work of a header."""
    label = _label(row.distinct[0])
    return reading.columns.get(label) or ("private" if headers.is_private_label(label) else None)


def _entries(table: Table, section: str, reading: Reading, name: str) -> Iterator[TableEntry]:
    columns = columns_of(table, reading.columns)
    is_faq = any(column.role == "question" for column in columns)
    is_form = not is_faq and is_label_and_value(table)
    roles = {column.name: column.role for column in columns}
    for column in columns:
        if column.role == "private" and not (column.header and headers.is_numbering(column.header)):
            reading.mention("private_columns", column.name)
    if is_faq:
        reading.count("title_rows", len(table.above))
        yield from _questions(table, columns, section)
    else:
        yield from _remarks(table.above, reading)
        rows = []
        for row in table.rows:
            label = _label(row.distinct[0])
            if role := _row_role(row, reading):
                roles[label] = role
            if role == "private":
                reading.mention("private_rows", label)
            else:
                rows.append(row)
        for group in _side_by_side([column for column in columns if column.role == "public"]):
            sectioned = _sectioned(_within(rows, group), section, len(group))
            yield from _pairs(sectioned, reading) if is_form else _rows(list(sectioned), group)
    if table.rows:
        reading.add_table(
            TableSummary(name=name, kind="faq" if is_faq else "pairs" if is_form else "rows", columns=roles)
        )


def _check_widths(table: Table) -> None:
    width = max((row.written for row in table.header), default=0)
    if longer := next((row for row in table.rows if 0 < width <= max(row.cells)), None):
        raise Unreadable("extra_cells", line=longer.number)


def _as_line(row: GridRow) -> GridRow:
    first, *rest = row.distinct
    if not rest:
        return row
    return GridRow(row.number, {0: Cell(first.text, f"{literal(_label(first))}: {rest[0].shown}")})


def _label(cell: Cell) -> str:
    return " ".join(cell.text.rstrip(":： ").split())


def _remarks(rows: Grid, reading: Reading) -> Iterator[TableEntry]:
    shown = [row for row in rows if not _is_staff_remark(row.distinct[0].text)]
    reading.count("staff_remarks", len(rows) - len(shown))
    if shown:
        yield TableEntry("", "", "\n\n".join(" ".join(cell.shown for cell in row.distinct) for row in shown))


def _is_staff_remark(text: str) -> bool:
    """Returns whether the text begins as in "Staff only: ..."."""
    label, colon, _ = text.replace("：", ":").partition(":")
    return headers.is_for_staff(label) and (bool(colon) or headers.is_private_label(label))


def _within(rows: Grid, columns: Sequence[Column]) -> Grid:
    places = [column.at for column in columns]
    kept = (row._replace(cells={at: row.cells[at] for at in places if at in row.cells}) for row in rows)
    return [row for row in kept if row.cells and not _is_staff_remark(row.distinct[0].text)]


def _side_by_side(columns: list[Column]) -> list[list[Column]]:
    """Splits a table whose header repeats, as a long price list does to fit on one page."""
    groups: list[list[Column]] = []
    for column in columns:
        if not groups or (column.header and column.header == columns[0].header and len(groups[-1]) > 1):
            groups.append([])
        groups[-1].append(column)
    return groups


def _sectioned(rows: Grid, section: str, width: int) -> Iterator[tuple[str, GridRow]]:
    """Yields each row with the section that it is in, leaving out the rows that only name a section.

    A product with no price is a lone cell too. So a section row must be merged or bold, or else the table must begin
    with one.
    """
    first = min((min(row.cells) for row in rows), default=0)

    def is_lone(row: GridRow) -> bool:
        text = row.text(first)
        return len(row.distinct) == 1 and 0 < size(text) < _LONGEST_SECTION and not text.endswith((*".。?？",))

    def is_marked(row: GridRow) -> bool:
        return len(row.cells) > 1 or (row.is_bold and not is_first_column_bold)

    is_first_column_bold = all(row.cells[first].is_bold for row in rows if first in row.cells)
    needs_mark = not rows or not is_lone(rows[0]) or is_marked(rows[0])
    for at, row in enumerate(rows):
        heads_rows = width > 1 and any(len(below.distinct) > 1 for below in rows[at + 1 : at + 3])
        if is_lone(row) and heads_rows and (is_marked(row) or not needs_mark):
            section = row.distinct[0].text
        else:
            yield section, row


def _questions(table: Table, columns: Sequence[Column], section: str) -> Iterator[TableEntry]:
    extras = [column for column in columns if column.role == "public"]
    categories = [column for column in columns if column.role == "category"]
    rows = list(_sectioned(_within(table.rows, [one for one in columns if one.role != "private"]), section, 2))
    for asking, answering in _paired(columns):
        topic = _counterpart(asking, categories, 0) if categories else None
        found: list[TableEntry] = []
        category, last = "", None
        for section, row in rows:
            category = (row.text(topic.at) if topic else "") or category
            question, answer = row.cells.get(asking.at), row.cells.get(answering.at)
            if question is answer:
                continue
            facts = "\n".join(_fact(one, row.cells[one.at]) for one in extras if one.at in row.cells)
            text = "\n\n".join(filter(None, (answer.markdown or body(answer.text) if answer else "", facts)))
            if found and question in (None, last):  # An answer may run on over several rows.
                found[-1] = found[-1]._replace(markdown=f"{found[-1].markdown}\n\n{text}".strip())
            else:
                found.append(TableEntry(category or section, question.text if question else "", text))
            last = question or last
        yield from (entry for entry in found if entry.markdown)


def _paired(columns: Sequence[Column]) -> list[tuple[Column, Column]]:
    """Pairs each question column with its answer column, and each answer column with its question column."""
    asking = [column for column in columns if column.role == "question"]
    answering = [column for column in columns if column.role == "answer"]
    pairs = [(column, _counterpart(column, answering, nth)) for nth, column in enumerate(asking)]
    unused = [(nth, column) for nth, column in enumerate(answering) if all(column != used for _, used in pairs)]
    return pairs + [(_counterpart(column, asking, nth), column) for nth, column in unused]


def _counterpart(column: Column, others: Sequence[Column], nth: int) -> Column:
    """Returns the one of `others` that names the same language, or else the `nth`."""
    language = headers.language_in(column.header)
    same = [other for other in others if headers.language_in(other.header) == language]
    return same[0] if len(same) == 1 else others[min(nth, len(others) - 1)]


def _pairs(rows: Iterator[tuple[str, GridRow]], reading: Reading) -> Iterator[TableEntry]:
    for section, row in rows:
        cells = row.distinct
        if len(cells) == 1:
            yield TableEntry(section, "", cells[0].shown)
        elif len(cells) % 2:
            reading.count("staff_remarks")
        for label, value in zip(cells[::2], cells[1::2], strict=False):
            if label is cells[0] or not headers.is_private_label(label.text):
                line = f"{label.markdown or literal(_label(label))}: {value.shown}"
                yield TableEntry(section, _label(label)[:_LONGEST_SUBJECT], line, f"- {' '.join(line.split())}")
            else:
                reading.mention("private_rows", _label(label))


def _rows(rows: list[tuple[str, GridRow]], columns: Sequence[Column]) -> Iterator[TableEntry]:
    first = columns[0].at
    above: Cell | None = None
    for _, row in rows:
        # A group's name is often typed only in its first row. A code or a number never stands for a group.
        if first not in row.cells and above and len(row.distinct) > 1 and not any(map(str.isdigit, above.text)):
            row.cells[first] = above
        above = row.cells.get(first)
    naming = _naming([row for _, row in rows if len(row.distinct) > 1], columns)
    for section, row in rows:
        if len(row.distinct) == 1:
            yield TableEntry(section, "", row.distinct[0].shown)
            continue
        facts = list(dict.fromkeys(_fact(column, row.cells[column.at]) for column in columns if column.at in row.cells))
        subject = " ".join(dict.fromkeys(filter(None, map(row.text, naming)))) or row.distinct[0].text
        line = f"{facts[0]}; {facts[1].removeprefix('- ')}" if len(columns) == len(facts) == 2 else ""
        yield TableEntry(section, subject[:_LONGEST_SUBJECT], "\n".join(facts), line)


def _naming(rows: Grid, columns: Sequence[Column]) -> list[int]:
    """Returns the columns that say what a row is about: the first with words, and more until the rows differ."""
    naming: list[int] = []
    for column in columns[:4]:
        texts = [row.text(column.at) for row in rows if column.at in row.cells]
        are_words = 2 * sum(not headers.is_amount(text) and size(text) < _LONGEST_SECTION for text in texts) > len(
            texts
        )
        are_apart = naming and len({tuple(map(row.text, naming)) for row in rows}) == len(rows)
        if are_words and (headers.is_name(column.header) or not (are_apart or headers.is_price(column.header))):
            naming.append(column.at)
    return naming


def _fact(column: Column, cell: Cell) -> str:
    value = " ".join(cell.shown.split())
    return f"- {literal(column.header)}: {value}" if column.header else f"- {value}"
