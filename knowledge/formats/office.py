"""Word documents and workbooks."""

from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import mammoth
from bs4 import BeautifulSoup
from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from core.base.errors import ConfigError
from core.text.rows import TableLine
from knowledge.chunking import Document, title_from, titled
from knowledge.formats.html import as_markdown
from knowledge.formats.tables import documents_of

MAX_UNPACKED_MEGABYTES = 300
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_STYLES = "p[style-name='Title'] => h1:fresh\nstrike => del"


def read_word(file: Path, name: str) -> Iterator[Document]:
    _check_package(file)
    with file.open("rb") as opened:
        html = mammoth.convert_to_html(opened, style_map=_STYLES, convert_image=lambda _: []).value
    content = BeautifulSoup(html, "lxml")
    for paragraph in content.select("body > p:has(> strong:only-child)"):
        if len(text := paragraph.get_text()) < 80 and paragraph.strong and paragraph.strong.get_text() == text:
            paragraph.name = "h6"  # many people make a heading by pressing Bold
    yield titled(name, as_markdown(content, name))


def read_workbook(file: Path, name: str) -> Iterator[Document]:
    _check_package(file)
    try:
        with file.open("rb") as opened:
            workbook = CalamineWorkbook.from_filelike(opened)
    except PasswordError:
        raise _encrypted() from None
    shown = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    sheets = {sheet: lines for sheet in shown if (lines := _lines(workbook.get_sheet_by_name(sheet)))}
    for sheet, lines in sheets.items():
        for markdown in documents_of(lines, sheet if len(sheets) > 1 else ""):
            yield Document(id=name, title=title_from(name), markdown=markdown)


def _encrypted() -> ConfigError:
    return ConfigError("It is encrypted", fix="Save a copy without a password.")


def _check_package(file: Path) -> None:
    if is_zipfile(file):
        with ZipFile(file) as package:
            if sum(entry.file_size for entry in package.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
                raise ConfigError(f"It unpacks to over {MAX_UNPACKED_MEGABYTES} MB", fix="Split it into smaller files.")
    elif _ENCRYPTED in file.read_bytes():
        raise _encrypted()


def _lines(sheet: CalamineSheet) -> list[TableLine]:
    rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(row):
                row[left] = rows[top][left]  # a cell merged downwards belongs to each of its rows
    return [TableLine(number, cells) for number, cells in enumerate(rows, 1) if any(cells)]


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime | time) and not cell.second:
        return str(cell).removesuffix(":00")
    return str(cell).replace("\r\n", "\n").strip()
