"""Reads PDFs and pictures. A page without text is read by OCR, in a call of its own."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Any

import pypdfium2
from pypdfium2 import raw

from knowledge.chunking import Document, titled
from knowledge.formats import ocr
from knowledge.formats.pdf.columns import in_reading_order
from knowledge.formats.pdf.margins import without_margins
from knowledge.formats.pdf.page import read_page
from knowledge.formats.pdf.paragraphs import text_and_tables
from knowledge.formats.pdf.ruled import with_ruled_tables
from knowledge.formats.pdf.runs import TextRun, lines_of
from knowledge.formats.prose import prose
from knowledge.formats.reading import NeedsScanning, Reading
from knowledge.notices import Unreadable

_SCAN_PIXELS = 2000
_STAMP = 60
"""A scan may carry this many characters of real text, such as the scanner's name."""


def read_pdf(reading: Reading) -> Iterator[Document]:
    pages, scanned = [], []
    with _opened(reading.file) as pdf:
        for number, page in enumerate(pdf):
            content = read_page(page, reading)
            if _is_scan(page, sum(len(run.text) for run in content.runs)):
                scanned.append(number)
            pages.append(with_ruled_tables(content))
            page.close()
    if scanned and reading.scans is None:
        raise NeedsScanning(scanned, has_text=any(runs for number, runs in enumerate(pages) if number not in scanned))
    if not scanned and not any(pages):
        raise Unreadable("blank_pages")
    for number, lines in (reading.scans or {}).items():
        pages[number] = _runs(lines) or pages[number]
    yield _document(pages, reading)


def read_picture(reading: Reading) -> Iterator[Document]:
    if reading.scans is None:
        picture = ocr.open_picture(reading.file.read_bytes())
        raise NeedsScanning(range(getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1), has_text=False)
    yield _document([_runs(lines) for lines in reading.scans.values()], reading)


def scan_page(file: Path, number: int) -> list[ocr.OcrLine]:
    if file.suffix.lower() != ".pdf":
        return ocr.lines_in(ocr.open_picture(file.read_bytes(), number))
    with _opened(file) as pdf:
        page = pdf[number]
        return ocr.lines_in(page.render(scale=_SCAN_PIXELS / max(page.get_size()), draw_annots=False).to_pil())


def _opened(file: Path) -> Any:
    try:
        return pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("encrypted") from None
        raise


def _is_scan(page: Any, characters: int) -> bool:
    """A page with no text but many shapes counts too, as designers turn their letters into outlines."""
    if characters > _STAMP:
        return False
    width, height = page.get_size()
    boxes = [picture.get_bounds() for picture in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return covered > width * height / 2 or (not characters and (bool(boxes) or raw.FPDFPage_CountObjects(page) > 20))


def _runs(lines: Sequence[ocr.OcrLine]) -> list[TextRun]:
    """A line that is much taller than the others stands out as a bold one would."""
    usual = median([line.bottom - line.top for line in lines] or [0])
    return [TextRun(*line, is_bold=line.bottom - line.top > 1.3 * usual) for line in lines if line.text.strip()]


def _document(pages: Sequence[list[TextRun]], reading: Reading) -> Document:
    whole = [lines_of(runs) for runs in pages]
    kept = without_margins(whole)
    reading.count("page_margins", sum(map(len, whole)) - sum(map(len, kept)))
    parts = [part for lines in kept for part in in_reading_order(lines)]
    return titled(reading.name, prose(text_and_tables(parts), reading))
