"""Styled text, and splitting it into messages that fit a platform's limits.

Styles are kept apart from the text, so splitting breaks no markup and nothing needs escaping.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

_JOINERS = "\u200d\ufe0f\u0300-\u036f\U0001f3fb-\U0001f3ff"

Style = Literal["bold", "italic", "struck", "code", "link", "listing", "quote", "folded"]


class Mark(NamedTuple):
    start: int
    end: int
    style: Style
    url: str = ""


@dataclass(frozen=True)
class Styled:
    text: str = ""
    marks: tuple[Mark, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text)

    def __add__(self, other: "Styled") -> "Styled":
        return joined("", (self, other))

    def marked(self, style: Style, url: str = "") -> "Styled":
        """Returns the text with this style applied to all of it, replacing any marks of the same style."""
        return Styled(self.text, (Mark(0, len(self.text), style, url), *self.without(style).marks)) if self else self

    def without(self, style: Style) -> "Styled":
        return Styled(self.text, tuple(mark for mark in self.marks if mark.style != style))

    def cut(self, start: int, end: int) -> "Styled":
        marks = (
            mark._replace(start=max(mark.start, start) - start, end=min(mark.end, end) - start)
            for mark in self.marks
            if max(mark.start, start) < min(mark.end, end)
        )
        return Styled(self.text[start:end], tuple(marks))

    def trimmed(self) -> "Styled":
        """Removes leading line breaks and trailing whitespace, but keeps indentation."""
        return self.cut(len(self.text) - len(self.text.lstrip("\n")), len(self.text.rstrip()))

    def runs(self) -> Iterator[tuple[str, dict[Style, str]]]:
        """Yields each run of uniformly styled text, with its styles and their URLs."""
        edges = {0, len(self.text), *(edge for mark in self.marks for edge in (mark.start, mark.end))}
        for start, end in pairwise(sorted(edges)):
            yield self.text[start:end], {mark.style: mark.url for mark in self.marks if mark.start <= start < mark.end}


def joined(separator: str, pieces: Iterable[Styled]) -> Styled:
    """Joins the non-empty pieces with `separator`."""
    texts: list[str] = []
    marks: list[Mark] = []
    offset = 0
    for piece in filter(None, pieces):
        texts.append(piece.text)
        marks += (mark._replace(start=mark.start + offset, end=mark.end + offset) for mark in piece.marks)
        offset += len(piece.text) + len(separator)
    return Styled(separator.join(texts), tuple(marks))


_BREAKS_BEST_FIRST = tuple(
    re.compile(pattern)
    for pattern in (r"\n\n", r"\n", r"[。！？；]|[.!?] ", r"[ ，、]", rf"[^\u200d](?=[^{_JOINERS}])")
)


def split(whole: Styled, longest: int, fits: Callable[[Styled], bool]) -> list[Styled]:
    """Splits the text into non-blank pieces that have at most `longest` characters and satisfy `fits`."""
    pieces = []
    start = 0
    while start < len(whole.text):
        piece = whole.cut(start, start + longest)
        if not fits(piece):
            piece = _as_much_as_fits(piece, fits)
        if start + len(piece.text) < len(whole.text):
            piece = piece.cut(0, _last_break(piece.text))
        start += len(piece.text)
        pieces.append(piece.trimmed())
    return [piece for piece in pieces if piece]


def shortened(label: str, longest: int) -> str:
    return label if len(label) <= longest else label[: longest - 1] + "…"


def _as_much_as_fits(piece: Styled, fits: Callable[[Styled], bool]) -> Styled:
    too_long = bisect_left(range(len(piece.text)), True, key=lambda length: not fits(piece.cut(0, length)))
    return piece.cut(0, max(too_long - 1, 1))


def _last_break(text: str) -> int:
    for pattern in _BREAKS_BEST_FIRST:
        if ends := [found.end() for found in pattern.finditer(text, len(text) // 2)]:
            return ends[-1]
    return len(text)
