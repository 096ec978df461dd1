"""Reads workbooks and CSV files. Each entry of a table is a document of its own."""

from collections.abc import Iterator
from zipfile import ZipFile, is_zipfile

from core.base.errors import ConfigError
from core.text.rows import cells_in
from knowledge.chunking import Document, title_from
from knowledge.formats.office import check_package
from knowledge.formats.questions import with_questions_as_headings
from knowledge.formats.reading import Reading
from knowledge.formats.sheets.sheet import Sheet
from knowledge.formats.tables.entries import entries_of
from knowledge.formats.tables.grid import Cell, Grid, GridRow
from knowledge.formats.tables.headers import is_for_staff
from knowledge.markup import heading
from knowledge.notices import Unreadable


def read_csv(reading: Reading) -> Iterator[Document]:
    try:
        lines = cells_in(reading.text())
    except ConfigError as mistake:
        raise Unreadable("open_quote", line=mistake.line) from None
    grid = [
        GridRow(number, {column: Cell(text) for column, text in enumerate(texts) if text}, len(texts))
        for number, texts in lines
    ]
    return _documents(grid, reading)


def read_workbook(reading: Reading) -> Iterator[Document]:
    check_package(reading.file)
    grids = {}
    for sheet in _sheets(reading):
        if sheet.is_hidden or is_for_staff(sheet.name):
            reading.mention("private_sheets", sheet.name)
        elif grid := sheet.visible(reading):
            grids[sheet.name] = grid
    for name, grid in grids.items():
        yield from _documents(grid, reading, name if len(grids) > 1 else "")


def _sheets(reading: Reading) -> Iterator[Sheet]:
    """Goes by the content, since many programs export one kind of workbook under another's suffix."""
    if not is_zipfile(reading.file):
        from knowledge.formats.sheets.xls import xls_sheets

        return xls_sheets(reading)
    with ZipFile(reading.file) as package:
        is_open_document = "content.xml" in package.namelist()
    if is_open_document:
        from knowledge.formats.sheets.ods import ods_sheets

        return ods_sheets(reading)
    from knowledge.formats.sheets.xlsx import xlsx_sheets

    return xlsx_sheets(reading)


def _documents(grid: Grid, reading: Reading, sheet: str = "") -> Iterator[Document]:
    title = title_from(reading.name)
    for section, subject, markdown, _ in entries_of(grid, reading, sheet):
        headings = [heading(text, level) for level, text in enumerate((sheet, section, subject), 1) if text]
        text = markdown if subject else with_questions_as_headings(markdown)
        yield Document(id=reading.name, title=title, markdown="\n\n".join([*headings, text]))
