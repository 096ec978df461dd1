"""Excel's workbooks since 2007.

openpyxl's own sheets either hold an object for every place in a merged range, or don't tell what is hidden, merged or
linked. So the parser beneath them is used, which streams the cells and tells all three.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE
from openpyxl.xml.functions import fromstring

from knowledge.formats.reading import Reading
from knowledge.formats.sheets.number_formats import built_in_format, displayed
from knowledge.formats.sheets.sheet import Sheet
from knowledge.formats.tables.grid import Merge

_HYPERLINK = re.compile(r'HYPERLINK\(\s*"([^"]+)"\s*(?:[,;]\s*"([^"]*)"\s*\))?', re.IGNORECASE)
_ON = ("1", "true")


class _Style(NamedTuple):
    number_format: str = "General"
    is_bold: bool = False
    is_struck: bool = False


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        """Gives a formula as well as its saved result, since a link may be in the formula."""
        is_unsaved = element.get("t") != "str" and not element.findtext("{*}v")
        return super().parse_cell(element) | {"formula": element.findtext(FORMULA_TAG), "is_unsaved": is_unsaved}


def xlsx_sheets(reading: Reading) -> Iterator[Sheet]:
    warnings.filterwarnings("ignore", module="openpyxl")  # They name features that saving would lose.
    with reading.file.open("rb") as opened:
        book = ExcelReader(opened, read_only=True, keep_links=False, rich_text=True)
        with closing(book.archive):
            book.read_manifest()
            book.read_strings()
            book.read_workbook()
            styles = _styles(book)
            for entry, part in book.parser.find_sheets():
                reading.count("comments", sum("comments" in link.Type.lower() for link in _links(book, part.target)))
                sheet = Sheet(entry.name, entry.state not in (None, "visible"))
                if not sheet.is_hidden and part.target in book.valid_files:
                    _fill(sheet, book, part.target, styles, reading)
                yield sheet


def _styles(book: ExcelReader) -> dict[int, _Style]:
    """Reads only number formats and fonts, as openpyxl refuses the fills and borders that some programs write."""
    if ARC_STYLE not in book.valid_files:
        return {}
    root = fromstring(book.archive.read(ARC_STYLE))
    codes = {each.get("numFmtId"): each.get("formatCode") for each in root.iterfind("{*}numFmts/{*}numFmt")}
    fonts = {
        str(number): [any(flag.get("val", "1") in _ON for flag in font.iterfind(tag)) for tag in ("{*}b", "{*}strike")]
        for number, font in enumerate(root.iterfind("{*}fonts/{*}font"))
    }
    return {
        number: _Style(
            codes.get(style.get("numFmtId")) or built_in_format(int(style.get("numFmtId", 0))),
            *fonts.get(style.get("fontId"), ()),
        )
        for number, style in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    }


def _links(book: ExcelReader, part: str) -> Any:
    return get_dependents(book.archive, path) if (path := get_rels_path(part)) in book.valid_files else []


def _fill(sheet: Sheet, book: ExcelReader, part: str, styles: dict[int, _Style], reading: Reading) -> None:
    from_1904 = book.wb.epoch == MAC_EPOCH
    with book.archive.open(part) as source:
        parser = _Parser(source, book.shared_strings, data_only=True, rich_text=True)
        for number, cells in parser.parse():
            if _is_hidden(parser.row_dimensions.pop(str(number), {}), "ht"):
                sheet.hidden_rows.add(number - 1)
            for cell in cells:
                value, link = cell["value"], _HYPERLINK.match(cell["formula"] or "")
                if value is None and link:
                    value = link[2] or link[1]
                reading.count("unsaved_formulas", value is None and cell["formula"] is not None and cell["is_unsaved"])
                if value is not None and cell["data_type"] != "e":
                    style = styles.get(cell["style_id"] or 0, _Style())
                    value = to_excel(value, book.wb.epoch) if cell["data_type"] == "d" else value
                    text = displayed(_unstruck(value, style, reading), style.number_format, from_1904=from_1904)
                    sheet.put(number - 1, cell["column"] - 1, text, link[1] if link else None, style.is_bold)
    for columns in parser.column_dimensions.values():
        if _is_hidden(columns, "width"):
            sheet.hidden_columns.update(range(int(columns["min"]) - 1, min(int(columns["max"]), 2**14)))
    sheet.merges = [_area(merged.ref) for merged in (parser.merged_cells.mergeCell if parser.merged_cells else ())]
    targets = {link.Id: link.Target for link in _links(book, part)}
    for link in parser.hyperlinks.hyperlink:
        if link.id in targets:
            sheet.add_link(_area(link.ref), targets[link.id] + (f"#{link.location}" if link.location else ""))


def _unstruck(value: Any, style: _Style, reading: Reading) -> str | float:
    runs = value if isinstance(value, CellRichText) else [value]
    kept = [run for run in runs if not (run.font.strike if isinstance(run, TextBlock) else style.is_struck)]
    reading.count("struck", len(kept) < len(runs))
    return value if kept and isinstance(value, int | float) else unescape("".join(map(str, kept)))


def _is_hidden(attributes: dict[str, str], extent: str) -> bool:
    return attributes.get("hidden") in _ON or float(attributes.get(extent, 1)) == 0


def _area(reference: str) -> Merge:
    left, top, right, bottom = range_boundaries(reference)
    return Merge((top or 1) - 1, (left or 1) - 1, (bottom or 2**20) - 1, (right or 2**14) - 1)
