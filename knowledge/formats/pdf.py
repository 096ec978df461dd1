"""PDFs. They hold only lines, so headings and paragraphs are told by the size and the length of those."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from core.base.errors import ConfigError
from core.text.scripts import HAN
from knowledge.chunking import Document, titled
from knowledge.markup import heading, literal
from knowledge.splitter import size

_CLAUSE = re.compile(r"第\s*[一二三四五六七八九十百\d]+\s*[章节節条條](?=[\s【（(]|$)")
_ITEM = re.compile(r"[-•●▪*] |\d+[.、)] ?\D|[一二三四五六七八九十]+、|[(（][一二三四五六七八九十\d]+[)）]")
_RULE = re.compile(r"[-=_*·. ]{4,}")
_PAGE_NUMBER = re.compile(r"第\s*\d+\s*[页頁]|\bpage \d+|^\W*\d+(?:\s*/\s*\d+)?\W*$", re.IGNORECASE)
_WIDE = re.compile(f"[{HAN}，。、；：「」（）]")
_ENDS = tuple("。！？：.!?:")


class _Line(NamedTuple):
    text: str
    points: float
    right: float


def read_pdf(file: Path, name: str) -> Iterator[Document]:
    try:
        pdf = pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise ConfigError("It is encrypted", fix="Save a copy without a password.") from None
        raise
    with pdf:
        lines = _without_margins([list(_lines(page.get_textpage())) for page in pdf])
    if not lines:
        raise ConfigError(
            "It is scanned: its pages hold no text", fix="Run it through OCR, or export it from its source."
        )
    yield titled(name, "".join(_flowed(lines)))


def _lines(page: pypdfium2.PdfTextPage) -> Iterator[_Line]:
    # By character, as positions in pdfium's own text don't always match the indexes that its other calls take.
    characters = "".join(chr(raw.FPDFText_GetUnicode(page, index)) for index in range(page.count_chars()))
    matrix = raw.FS_MATRIX()
    for found in re.finditer(r"\S(?:[^\r\n]*\S)?", characters):
        points = []
        for index in (found.start(), found.end() - 1):
            raw.FPDFText_GetMatrix(page, index, matrix)
            points.append(raw.FPDFText_GetFontSize(page, index) * abs(complex(matrix.c, matrix.d)))
        text = found[0].encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        text = re.sub("[\0\2\ufffe]", "", text)  # these mark a hyphen that only broke a line
        if text and not _RULE.fullmatch(text):
            yield _Line(text, round(min(points), 1), page.get_charbox(found.end() - 1)[2])


def _without_margins(pages: Sequence[Sequence[_Line]]) -> list[_Line]:
    """Leaves out what most pages repeat at their top or foot, page numbers included."""

    def margins(page: Sequence[_Line]) -> dict[int, str]:
        ends = {0, len(page) - 1} if page else set()
        return {at: re.sub(r"\d+", "0", page[at].text) for at in ends if not _CLAUSE.match(page[at].text)}

    seen = Counter(text for page in pages for text in set(margins(page).values()))
    repeated = {text for text, n in seen.items() if n >= max(2 if _PAGE_NUMBER.search(text) else 3, len(pages) / 2)}
    kept = [line for page in pages for at, line in enumerate(page) if margins(page).get(at) not in repeated]
    return kept or [line for page in pages for line in page]


def _flowed(lines: Sequence[_Line]) -> Iterator[str]:
    usual = median(line.points for line in lines for _ in range(0, len(line.text), 10))
    margin = sorted(line.right for line in lines)[len(lines) * 9 // 10]
    larger = sorted({line.points for line in lines if line.points > 1.15 * usual}, reverse=True)
    before = None
    for line in lines:
        if line.points in larger and len(line.text) < 120:
            yield f"\n\n{heading(line.text, min(larger.index(line.points) + 1, 5))}"
            before = None
        elif _CLAUSE.match(line.text) and len(line.text) < 35 and not line.text.endswith(_ENDS):
            yield f"\n\n{heading(line.text, 6)}"
            before = None
        else:
            yield _joint(before, line, margin) + literal(line.text)
            before = line


def _joint(before: _Line | None, line: _Line, margin: float) -> str:
    if before is None or _CLAUSE.match(line.text):
        return "\n\n"
    wrapped = (before.right > margin - 6 * before.points and size(before.text) > 18) or line.text[0].islower()
    if wrapped and not _ITEM.match(line.text):
        return "" if _WIDE.match(before.text[-1]) or _WIDE.match(line.text) else " "
    return "\n\n" if before.text.endswith(_ENDS) and not _ITEM.match(line.text) else "\n"
