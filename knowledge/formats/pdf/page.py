"""Reads the text and the straight lines of one page with pdfium."""

import ctypes
import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from pypdfium2 import raw

from knowledge.formats.pdf.runs import Ruling, TextRun
from knowledge.formats.reading import Reading

_THIN = 3
_MAX_PATHS = 5000
"""A page with more is a drawing."""
_BOLD_FONT = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_BROKEN_WORD = (0, 2, 0xFFFE)
"""These codes mark a hyphen that only broke a line."""

_Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class PageContent(NamedTuple):
    runs: list[TextRun]
    horizontals: Sequence[Ruling] = ()
    verticals: Sequence[Ruling] = ()


class _Character(NamedTuple):
    at: int
    text: str
    box: _Box


def read_page(page: Any, reading: Reading) -> PageContent:
    text = page.get_textpage()
    characters = list(_characters(text))
    turned = _turn_for(characters)
    horizontals, verticals = _rulings(page, turned)
    strikes = sorted([*horizontals, *_annotations(page, turned, reading)])
    edges = turned(page.get_bbox())
    upright = [_Character(at, letter, turned(box)) for at, letter, box in characters]
    runs = []
    for group in _grouped(upright, verticals):
        kept = _unstruck(group, strikes)
        reading.count("struck", len(kept) < len(group))
        if (run := _run(kept, text)) and edges[0] < run.right and run.left < edges[2]:
            runs += [run] * (edges[1] < run.bottom and run.top < edges[3])
    return PageContent(runs, horizontals, verticals)


def _characters(text: Any) -> Iterator[_Character]:
    """Yields each character that is drawn, with a space before it if it begins a word."""
    box, handle, space = raw.FS_RECTF(), text.raw, ""
    for at in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, at)
        letter = "\xad" if code in _BROKEN_WORD else chr(code)
        if letter.isspace():
            space = " " if letter not in "\r\n" else space
        elif raw.FPDFText_GetLooseCharBox(handle, at, box):
            yield _Character(at, space + letter, (box.left, box.top, box.right, box.bottom))
            space = ""


def _turn_for(characters: Sequence[_Character]) -> Callable[[_Box], _Box]:
    """Returns what turns a box so that text runs to the right, as it doesn't on a rotated page or in vertical type."""
    steps = (complex(b.box[0] - a.box[0], b.box[1] - a.box[1]) for a, b in pairwise(characters[:400]))
    ways = Counter(round(math.atan2(step.imag, step.real) / (math.pi / 2)) % 4 for step in steps if step)
    way = max(range(4), key=lambda way: ways[way] * (3 if way == 0 else 1))

    def turned(box: _Box) -> _Box:
        a, b, c, d = box
        x1, y1, x2, y2 = ((a, -b, c, -d), (b, a, d, c), (-a, b, -c, d), (-b, -a, -d, -c))[way]
        return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)

    return turned


def _grouped(characters: Sequence[_Character], verticals: Sequence[Ruling]) -> Iterator[Sequence[_Character]]:
    """Cuts the characters at a new line, a wide gap, or the border of a cell."""
    start = 0
    for end, (before, after) in enumerate(pairwise(characters), 1):
        (last_left, last_top, last_right, last_bottom), (left, top, _, bottom) = before.box, after.box
        height, middle = max(bottom - top, last_bottom - last_top), (top + bottom) / 2
        is_apart = abs(middle - (last_top + last_bottom) / 2) > height / 2 or left < last_left - height
        if not is_apart and left - last_right > height / 10:
            between = verticals[bisect_left(verticals, (last_right,)) : bisect_left(verticals, (left,))]
            is_apart = left - last_right > 0.8 * height or any(line.start < middle < line.end for line in between)
        if is_apart:
            yield characters[start:end]
            start = end
    if characters:
        yield characters[start:]


def _unstruck(characters: Sequence[_Character], lines: Sequence[Ruling]) -> Sequence[_Character]:
    """Leaves out the characters that have a line through their middle."""
    _, top, _, bottom = characters[0].box
    margin = 0.3 * (bottom - top)
    for line in lines[bisect_left(lines, (top + margin,)) : bisect_right(lines, (bottom - margin,))]:
        characters = [each for each in characters if not line.start < (each.box[0] + each.box[2]) / 2 < line.end]
    return characters


def _run(characters: Sequence[_Character], text: Any) -> TextRun | None:
    words = "".join(each.text for each in characters).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    if not words.strip(" \xad"):
        return None
    first, last, matrix = characters[0], characters[-1], raw.FS_MATRIX()
    samples = (first.at, characters[len(characters) // 2].at, last.at)
    points = []
    for at in samples:
        raw.FPDFText_GetMatrix(text, at, matrix)
        points.append(raw.FPDFText_GetFontSize(text, at) * math.hypot(matrix.c, matrix.d))
    if 0.2 < math.atan2(abs(matrix.b), abs(matrix.a)) < math.pi / 2 - 0.2:
        return None  # Text at a slant is a watermark.
    _, top, _, bottom = max(characters[len(characters) // 2].box, last.box, key=lambda box: box[3] - box[1])
    is_bold = all(_is_bold(text, at) for at in samples)
    return TextRun(words.strip(), first.box[0], top, last.box[2], bottom, round(min(points), 1), is_bold, first.at)


def _is_bold(text: Any, at: int) -> bool:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text, at, name, len(name), None)
    # Most Chinese fonts have no bold face, so programs draw their outline as well.
    mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, at))
    return bool(_BOLD_FONT.search(name.value)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE


def _rulings(page: Any, turned: Callable[[_Box], _Box]) -> tuple[list[Ruling], list[Ruling]]:
    horizontals, verticals = [], []
    for path in islice(page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH]), _MAX_PATHS):
        for left, top, right, bottom in map(turned, _drawn(path)):
            if bottom - top < _THIN < right - left:
                horizontals.append(Ruling((top + bottom) / 2, left, right))
            elif right - left < _THIN < bottom - top:
                verticals.append(Ruling((left + right) / 2, top, bottom))
    return sorted(horizontals), sorted(verticals)


def _drawn(path: Any) -> Iterator[_Box]:
    """Yields the box of each side of a stroked path, or of each shape of a filled one."""
    is_filled, is_stroked, x, y = ctypes.c_int(), ctypes.c_int(), ctypes.c_float(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(path, is_filled, is_stroked)
    matrix, outer = path.get_matrix(), path.container
    while outer is not None:
        matrix, outer = matrix.multiply(outer.get_matrix()), outer.container
    shapes: list[list[tuple[float, float]]] = []
    for at in range(min(raw.FPDFPath_CountSegments(path), _MAX_PATHS)):
        segment = raw.FPDFPath_GetPathSegment(path, at)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if not shapes or raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_LINETO:
            shapes.append([])
        shapes[-1].append(matrix.on_point(x.value, y.value))
    for shape in shapes:
        if is_stroked.value:
            yield from ((*start, *end) for start, end in pairwise(shape))
        elif is_filled.value:
            xs, ys = zip(*shape, strict=True)
            yield min(xs), min(ys), max(xs), max(ys)


def _annotations(page: Any, turned: Callable[[_Box], _Box], reading: Reading) -> Iterator[Ruling]:
    """Yields the lines of strike-outs that were added in a PDF viewer, and counts its comments."""
    corners = raw.FS_QUADPOINTSF()
    for at in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, at)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        reading.count("comments", kind in (raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_FREETEXT))
        for quad in range(raw.FPDFAnnot_CountAttachmentPoints(annotation) if kind == raw.FPDF_ANNOT_STRIKEOUT else 0):
            raw.FPDFAnnot_GetAttachmentPoints(annotation, quad, corners)
            xs, ys = (corners.x1, corners.x2, corners.x3), (corners.y1, corners.y2, corners.y3)
            left, top, right, bottom = turned((min(xs), min(ys), max(xs), max(ys)))
            yield Ruling((top + bottom) / 2, left, right)
        raw.FPDFPage_CloseAnnot(annotation)
