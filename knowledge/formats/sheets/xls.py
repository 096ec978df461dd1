"""Excel's workbooks from before 2007."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd

from knowledge.formats.reading import Reading
from knowledge.formats.sheets.number_formats import built_in_format, displayed
from knowledge.formats.sheets.sheet import Sheet
from knowledge.formats.tables.grid import Merge
from knowledge.notices import Unreadable

_FIRST_CUSTOM_FORMAT = 164


def xls_sheets(reading: Reading) -> Iterator[Sheet]:
    try:
        book = xlrd.open_workbook(reading.file, logfile=sys.stderr, formatting_info=True, ragged_rows=True)
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise Unreadable("encrypted") from None
        raise
    for saved in book.sheets():
        sheet = Sheet(saved.name, bool(saved.visibility))
        for row in range(0 if sheet.is_hidden else saved.nrows):
            for column, cell in enumerate(saved.row(row)):
                if cell.value != "" and cell.ctype != xlrd.XL_CELL_ERROR:
                    style = book.xf_list[cell.xf_index]
                    runs = [(0, style.font_index), *saved.rich_text_runlist_map.get((row, column), ())]
                    value = _unstruck(cell, runs, book, reading)
                    text = displayed(value, _format(book, style.format_key), from_1904=bool(book.datemode))
                    sheet.put(row, column, text, is_bold=book.font_list[style.font_index].weight > 500)
        sheet.merges = [Merge(top, left, bottom - 1, right - 1) for top, bottom, left, right in saved.merged_cells]
        sheet.hidden_rows = {row for row, info in saved.rowinfo_map.items() if info.hidden}
        sheet.hidden_columns = {column for column, info in saved.colinfo_map.items() if info.hidden or not info.width}
        for link in saved.hyperlink_list:
            if link.type == "url":
                sheet.add_link(Merge(link.frowx, link.fcolx, link.lrowx, link.lcolx), link.url_or_path)
        reading.count("comments", len(saved.cell_note_map))
        yield sheet


def _format(book: Any, key: int) -> str:
    is_custom = key >= _FIRST_CUSTOM_FORMAT or built_in_format(key) == "General" or 5 <= key <= 8  # 5 to 8: currency
    return (book.format_map[key].format_str if is_custom and key in book.format_map else "") or built_in_format(key)


def _unstruck(cell: Any, runs: list[tuple[int, int]], book: Any, reading: Reading) -> str | float:
    """`runs` gives the place in the text at which each font begins."""
    value: str | float = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    if not any(book.font_list[font].struck_out for _, font in runs):
        return value
    reading.count("struck")
    spans = pairwise([*runs, (len(str(value)), 0)])
    return "".join(str(value)[start:end] for (start, font), (end, _) in spans if not book.font_list[font].struck_out)
