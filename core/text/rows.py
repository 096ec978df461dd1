"""Rows of JSONL, CSV and TSV files, however people and spreadsheets saved them."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from core.base.errors import ConfigError
from core.files.explain import explain_validation_error
from core.files.text_file import read_text
from core.text.folding import plain
from core.text.scripts import to_simplified

Shape = TypeVar("Shape", bound=BaseModel)
Columns = Mapping[str, Iterable[str]]
"""The name of each column, with the other headings that it may have. Case, spacing and script are ignored."""

JSON_SUFFIXES = (".jsonl", ".ndjson")
ROW_SUFFIXES = (*JSON_SUFFIXES, ".csv", ".tsv")

_SEPARATORS = ",\t;|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_FENCED = re.compile(r"```\w*(\n.*\n)```", re.DOTALL)
_HEADER_WITHIN = 20
_SAMPLED_CHARACTERS = 20_000


class TableLine(NamedTuple):
    number: int
    cells: Sequence[str]


def read_rows(
    file: Path, shape: type[Shape], aliases: Columns | None = None, *, text: str | None = None
) -> dict[int, Shape]:
    """Returns a JSONL, CSV or TSV file's rows as `shape`, by line number. Columns that `shape` lacks are ignored.

    `text` is the file's content, if the caller has decoded it.
    """
    text = read_text(file) if text is None else text
    columns = {name: (aliases or {}).get(name, ()) for name in shape.model_fields}
    if file.suffix.lower() in JSON_SUFFIXES:
        rows = _json_rows(text, file, columns)
    else:
        required = [name for name, field in shape.model_fields.items() if field.is_required()]
        rows = _table_rows(text, file, columns, required)
    shaped = {}
    for number, row in rows:
        try:
            shaped[number] = shape.model_validate(row)
        except ValidationError as error:
            _, problem, fix = explain_validation_error(error, shape)
            raise ConfigError(problem, fix=fix, file=file, line=number) from error
    return shaped


def cells_in(text: str, file: Path | None = None) -> list[TableLine]:
    """Returns the non-blank rows of a CSV or TSV file with trimmed cells, including any title and header rows."""
    text = _unfenced(text)
    declared = _DECLARED_SEPARATOR.match(text)
    if declared:
        text = "\n" + text[declared.end() :]
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda separator: _separator_score(text, separator))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    lines, number = [], 1
    try:
        for cells in reader:
            if any(trimmed := [cell.strip() for cell in cells]):
                lines.append(TableLine(number, trimmed))
            number = reader.line_num + 1
    except csv.Error as error:
        fix = 'Close its quotes. A cell that starts with a quote must end with one, and have "" for each inside it.'
        raise ConfigError(f"This row can't be read ({error})", fix=fix, file=file, line=number) from error
    return lines


def _find_header(
    lines: Sequence[TableLine], columns: Columns, required: Iterable[str]
) -> tuple[int, dict[str, int]] | None:
    """Returns the index of the first line that names all the `required` columns, and the position of each column."""
    for index, line in enumerate(lines[:_HEADER_WITHIN]):
        positions = _positions(line.cells, columns)
        if positions and positions.keys() >= set(required):
            return index, positions
    return None


def _unfenced(text: str) -> str:
    """Removes the Markdown code fence that surrounds rows pasted from a chat or a wiki."""
    return fenced[1] if (fenced := _FENCED.fullmatch(text.rstrip())) else text


def _separator_score(text: str, separator: str) -> float:
    """Returns the share of the first rows that this separator splits into the same number of cells."""
    rows = csv.reader(io.StringIO(text[:_SAMPLED_CHARACTERS]), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(cells) for cells in rows if cells)
    return max((count / widths.total() for width, count in widths.items() if width > 1), default=0)


def _heading(text: str) -> str:
    return re.sub(r"[\W_]", "", to_simplified(plain(text)).lower())


def _positions(headings: Iterable[str], columns: Columns) -> dict[str, int]:
    """Returns each column's position. Its own name is preferred to an alias, and an earlier alias to a later one."""
    found = [_heading(heading) for heading in headings]
    positions = {}
    for name, aliases in columns.items():
        if heading := next((heading for heading in map(_heading, (name, *aliases)) if heading in found), None):
            positions[name] = found.index(heading)
    return positions


def _table_rows(
    text: str, file: Path, columns: Columns, required: Sequence[str]
) -> Iterator[tuple[int, Mapping[str, object]]]:
    if not (lines := cells_in(text, file)):
        return
    if not (header := _find_header(lines, columns, required)):
        fix = f"Start with a row that names the columns: {', '.join(columns)}."
        raise ConfigError("The header is missing, or lacks a column", fix=fix, file=file, line=lines[0].number)
    index, positions = header
    headings = lines[index].cells
    for number, cells in lines[index + 1 :]:
        if any(cells[len(headings) :]):
            fix = "Put double quotes around a cell that holds the separator."
            raise ConfigError("This row has more cells than the header", fix=fix, file=file, line=number)
        row = {name: cells[position] if position < len(cells) else "" for name, position in positions.items()}
        if any(row.values()) and cells != headings:
            yield number, row


def _json_rows(text: str, file: Path, columns: Columns) -> Iterator[tuple[int, Mapping[str, object]]]:
    layouts: dict[tuple[str, ...], dict[str, int]] = {}
    for number, line in enumerate(_unfenced(text).split("\n"), start=1):
        if not (line := line.strip().lstrip("\ufeff")):
            continue
        fix = f"Write one object a line, with the keys {', '.join(columns)}."
        try:
            # Numbers are read as text, as in a table, and `shape` converts them.
            row = json.loads(line, parse_int=str, parse_float=str)
        except (ValueError, RecursionError) as error:
            raise ConfigError("This line is not valid JSON", fix=fix, file=file, line=number) from error
        if not isinstance(row, dict):
            raise ConfigError("This line is not a JSON object", fix=fix, file=file, line=number)
        keys, values = tuple(row), list(row.values())
        if keys not in layouts:
            layouts[keys] = _positions(keys, columns)
        yield number, {name: values[position] for name, position in layouts[keys].items()}
