"""Cuts a text into messages at the most natural places that a platform's limits allow."""

import re
from bisect import bisect_left
from collections.abc import Callable

from adapters.markup.styled import Styled

_JOINERS = "\u200d\ufe0f\u0300-\u036f\U0001f3fb-\U0001f3ff"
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
