"""Pieces of text with their places on a page. Places are measured from the top left corner."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.text.scripts import HAN
from knowledge.formats.tables.grid import Cell, Grid

CHINESE_NUMBER = "[一二三四五六七八九十百]+"
CLAUSE = re.compile(rf"第\s*(?:{CHINESE_NUMBER}|\d+)\s*[章节節条條](?=[\s【（(]|$)")
_MARKER = re.compile(
    rf"[-•●▪*◦○■◆‧·\uf000-\uf8ff]|(?:\d+\.)+\d?|[(（]?(?:\d+|[a-zA-Z]|{CHINESE_NUMBER})[.、)）]|[QA问問答]\d*[:：]"
)
_WIDE = re.compile(f"[{HAN}，。、；：！？「」（）]")


class TextRun(NamedTuple):
    """Text on one line, with no wide gap in it."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    points: float = 0
    """The size of its type. OCR can't tell it."""
    is_bold: bool = False
    order: int = 0
    """Its place in the order in which the file draws the page."""
    grid: Grid | None = None
    """A table with ruled cells, which takes its place among the lines as one run."""

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class Ruling(NamedTuple):
    """A straight line along one axis: `at` is its place on the other."""

    at: float
    start: float
    end: float


TextLine = list[TextRun]


def lines_of(runs: Iterable[TextRun]) -> list[TextLine]:
    """Groups runs into lines from top to bottom, each from left to right."""
    lines: list[TextLine] = []
    for run in sorted(runs, key=lambda run: run.middle):
        if lines and run.middle - lines[-1][0].middle < 0.4 * max(run.height, lines[-1][0].height):
            lines[-1].append(run)
        else:
            lines.append([run])
    return [_with_markers_attached(sorted(line, key=lambda run: run.left)) for line in lines]


def _with_markers_attached(line: TextLine) -> TextLine:
    """A bullet or a number stands apart from its text, but is no column of a table."""
    runs = line[:1]
    for run in line[1:]:
        last = runs[-1]
        is_near = run.left - last.right < 3 * run.height and not run.text[:1].isdigit()
        is_label = is_near and (_MARKER.fullmatch(last.text) or CLAUSE.fullmatch(last.text))
        if is_label and not run.grid:
            runs[-1] = merged([last, run])
        else:
            runs.append(run)
    return runs


def merged(runs: Sequence[TextRun]) -> TextRun:
    first, longest = runs[0], max(runs, key=lambda run: len(run.text))
    text = " ".join(run.text for run in runs)
    return longest._replace(text=text, left=first.left, right=runs[-1].right, order=first.order)


def joint(before: str, after: str) -> str:
    """Returns what stands between two lines of one sentence."""
    return "" if before[-1:] in "\xad" or _WIDE.match(before[-1]) or _WIDE.match(after) else " "


def cell_of(runs: Sequence[TextRun]) -> Cell:
    text = ""
    for run in runs:
        text += joint(text, run.text) + run.text
    return Cell(text.replace("\xad", ""), is_bold=all(run.is_bold for run in runs))
