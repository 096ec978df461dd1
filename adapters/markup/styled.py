"""Text with its styles kept beside it, so that cutting it breaks no markup and nothing in it needs escaping."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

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
