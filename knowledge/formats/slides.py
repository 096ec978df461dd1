"""PowerPoint. Each slide is a section. Hidden slides and shapes, the speaker's notes and comments are left out."""

from collections.abc import Iterable, Iterator
from typing import Any

from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.shapes.group import GroupShape

from knowledge.chunking import Document, titled
from knowledge.formats.office import check_package
from knowledge.formats.prose import prose
from knowledge.formats.reading import Reading
from knowledge.formats.tables.grid import Cell, Grid, Merge, grid_of
from knowledge.markup import heading, link, literal

_FOOTERS = (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.SLIDE_NUMBER)
_LONGEST_TITLE = 80


def read_slides(reading: Reading) -> Iterator[Document]:
    check_package(reading.file)
    with reading.file.open("rb") as opened:
        deck: Any = Presentation(opened)
    parts: list[str | Grid] = []
    for slide in deck.slides:
        if slide.element.get("show") in ("0", "false"):
            reading.count("hidden_slides")
            continue
        notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
        reading.count("speaker_notes", bool(notes and notes.text.strip()))
        on_slide = [shape for shape in slide.shapes if _is_on(deck, shape)]
        reading.count("hidden_text", len(slide.shapes) - len(on_slide))
        parts += _slide(list(_shown(on_slide, reading)), slide.shapes.title, reading)
    yield titled(reading.name, prose(parts, reading))


def _is_on(deck: Any, shape: Any) -> bool:
    """People park remarks beside a slide, where the audience never sees them."""
    if None in (shape.left, shape.top, shape.width, shape.height, deck.slide_width):
        return True
    return bool(-shape.width <= shape.left < deck.slide_width and -shape.height <= shape.top < deck.slide_height)


def _shown(shapes: Iterable[Any], reading: Reading) -> Iterator[Any]:
    for shape in shapes:
        if shape.element.xpath("./*/p:cNvPr[@hidden='1' or @hidden='true']"):
            reading.count("hidden_text")
        elif isinstance(shape, GroupShape):
            yield from _shown(shape.shapes, reading)
        elif not (shape.is_placeholder and shape.placeholder_format.type in _FOOTERS):
            yield shape


def _slide(shapes: list[Any], title: Any, reading: Reading) -> Iterator[str | Grid]:
    """The shapes stay in the order that a screen reader takes them. The highest text stands in for a missing title."""
    worded = [shape for shape in shapes if shape.has_text_frame and shape.text_frame.text.strip()]
    if title not in worded:
        title = min(worded, key=lambda shape: shape.top or 0, default=None)
    if title is not None and len(title.text_frame.text) >= _LONGEST_TITLE:
        title = None
    yield heading(_cell(title.text_frame, reading).text if title is not None else "", 2)
    for shape in shapes:
        if getattr(shape, "has_table", False):
            yield _grid(shape.table, reading)
        elif shape in worded and shape != title:
            yield _cell(shape.text_frame, reading).markdown


def _cell(frame: Any, reading: Reading, is_header: bool = False) -> Cell:
    text, markdown, bold = "", "", []
    for paragraph in frame.paragraphs:
        runs = {run._r: run for run in paragraph.runs}
        for element in paragraph._p.content_children:
            run = runs.get(element)
            if element.xpath("./a:rPr[@strike != 'noStrike']"):
                reading.count("struck")
                continue
            words, address = element.text.replace("\v", "\n"), run.hyperlink.address if run else None
            text += words
            markdown += link(words, address) if address else words.replace(words.strip(), literal(words))
            bold.append(bool(run and run.font.bold))
        text, markdown = f"{text}\n", f"{markdown}\n"
    return Cell(text.strip(), markdown.strip(), is_header or all(bold))


def _grid(table: Any, reading: Reading) -> Grid:
    cells: dict[int, dict[int, Cell]] = {}
    merges = []
    for number, row in enumerate(table.rows):
        for column, saved in enumerate(row.cells):
            cell = _cell(saved.text_frame, reading, is_header=table.first_row and number == 0)
            if cell.text and not saved.is_spanned:
                cells.setdefault(number, {})[column] = cell
                merges.append(Merge(number, column, number + saved.span_height - 1, column + saved.span_width - 1))
    return grid_of(cells, merges)
