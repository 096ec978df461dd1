"""OpenDocument workbooks. They store each cell's text as it is displayed."""

from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from lxml import etree

from knowledge.formats.reading import Reading
from knowledge.formats.sheets.sheet import Sheet
from knowledge.formats.tables.grid import Merge
from knowledge.notices import Unreadable

_TABLE, _TEXT, _STYLE, _FONT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "style", "xsl-fo-compatible")
)
_LINK = "{http://www.w3.org/1999/xlink}href"
_MAX_REPEATS = 1000
"""A cell that was filled to the edge of the sheet is stored once, with a count."""

_Styles = dict[str, dict[str, str]]


def ods_sheets(reading: Reading) -> Iterator[Sheet]:
    with ZipFile(reading.file) as package:
        if "META-INF/manifest.xml" in package.namelist() and b"encryption-data" in package.read(
            "META-INF/manifest.xml"
        ):
            raise Unreadable("encrypted")
        with package.open("content.xml") as content:
            root = etree.parse(content).getroot()
    styles = {
        style.get(f"{_STYLE}name"): {name: value for part in style for name, value in part.items()}
        for style in root.iter(f"{_STYLE}style")
    }
    reading.count("comments", sum(1 for _ in root.iter("{*}annotation")))
    for table in root.iter(f"{_TABLE}table"):
        shown = styles.get(table.get(f"{_TABLE}style-name"), {}).get(f"{_TABLE}display")
        sheet = Sheet(table.get(f"{_TABLE}name", ""), shown == "false")
        column_styles: dict[int, str] = {}
        for columns, column in _placed(table.iter(f"{_TABLE}table-column"), "columns"):
            column_styles |= dict.fromkeys(columns[: 2**14], column.get(f"{_TABLE}default-cell-style-name"))
            sheet.hidden_columns.update(columns[: 2**14] if _is_hidden(column) else ())
        for rows, row in _placed(iter(()) if sheet.is_hidden else table.iter(f"{_TABLE}table-row"), "rows"):
            _fill(sheet, rows[:_MAX_REPEATS], row, styles, column_styles, reading)
        yield sheet


def _placed(elements: Iterator[Any], kind: str) -> Iterator[tuple[range, Any]]:
    start = 0
    for element in elements:
        end = start + int(element.get(f"{_TABLE}number-{kind}-repeated", 1))
        yield range(start, end), element
        start = end


def _is_hidden(element: Any) -> bool:
    return bool(element.get(f"{_TABLE}visibility", "visible") != "visible")


def _fill(sheet: Sheet, rows: range, row: Any, styles: _Styles, by_column: dict[int, str], reading: Reading) -> None:
    for columns, cell in _placed(iter(row), "columns"):
        if cell.tag != f"{_TABLE}table-cell" or not (paragraphs := cell.findall(f"{_TEXT}p")):
            continue
        style = styles.get(cell.get(f"{_TABLE}style-name") or by_column.get(columns[0], ""), {})
        text = "\n".join("".join(_texts(paragraph, style, styles, reading)) for paragraph in paragraphs)
        link = next((anchor.get(_LINK) for paragraph in paragraphs for anchor in paragraph.iter(f"{_TEXT}a")), None)
        height, width = (int(cell.get(f"{_TABLE}number-{kind}-spanned", 1)) for kind in ("rows", "columns"))
        for top in rows:
            sheet.hidden_rows.update([top] * _is_hidden(row))
            for left in columns[:_MAX_REPEATS]:
                sheet.put(top, left, text, link, style.get(f"{_FONT}font-weight") == "bold")
                sheet.merges += [Merge(top, left, top + height - 1, left + width - 1)] * (height * width > 1)


def _texts(element: Any, outer: dict[str, str], styles: _Styles, reading: Reading) -> Iterator[str]:
    style = outer | styles.get(element.get(f"{_TEXT}style-name"), {})
    is_struck = style.get(f"{_STYLE}text-line-through-style", "none") != "none"
    reading.count("struck", is_struck and bool(element.text))
    yield {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}.get(element.tag, "")
    yield "" if is_struck else element.text or ""
    for child in element:
        yield from _texts(child, style, styles, reading)
        yield "" if is_struck else child.tail or ""
