"""Picks the sentences of a passage that answer, and a little of the rest."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.answers.lexicon import Lexicon, PassageFeatures, QuestionFeatures
from core.text.scripts import HAN
from core.text.sentences import sentences

ANSWER_SIZE = 480
TOTAL_SIZE = 720
"""In Latin characters; a Chinese one counts as three."""
_NEARLY_AS_GOOD = 0.65
_TELLING = 0.75
"""With fewer points than this, no sentence stands out."""

_HAN = re.compile(f"[{HAN}]")
_FENCED = re.compile(r"(^(?:```|~~~).*?^(?:```|~~~)[ \t]*$)", re.DOTALL | re.MULTILINE)
_ITEM = r"[ \t]*(?:[-*+] |\d+[.)] |\d+、)"
_SOFT_BREAK = re.compile(rf"(?<=[a-z,，、])\n(?!{_ITEM})[ \t]*(?=[a-z0-9¥$({HAN}])")
_LISTED = re.compile(_ITEM)
_STEP = re.compile(r"\s*\d+[.)、]")


@dataclass(frozen=True)
class Quote:
    answer: str
    rest: str


@dataclass(frozen=True)
class _Piece:
    """A sentence, list item, table row or block of code."""

    text: str
    gap: str
    """The white space before it."""


def display_size(text: str) -> int:
    return len(text) + 2 * len(_HAN.findall(text))


def quote(lexicon: Lexicon, asked: QuestionFeatures, text: str, *, room: int = ANSWER_SIZE) -> Quote:
    pieces = _pieces(text)
    points = _points(lexicon, asked, [lexicon.held(piece.text) for piece in pieces])
    best_first = sorted(range(len(pieces)), key=lambda place: -points[place])
    bar = _NEARLY_AS_GOOD * max(points) if max(points) >= _TELLING else 0
    wanted = [place for place in best_first if points[place] >= bar]
    chosen = _fitting(pieces, (_with_context(lexicon, pieces, place) for place in wanted), room) or {wanted[0]}
    answer = _joined(pieces, chosen)
    if display_size(answer) > TOTAL_SIZE:
        return Quote(f"{answer[: len(answer) * TOTAL_SIZE // display_size(answer)].rstrip()}…", "")
    others = (_with_context(lexicon, pieces, place) for place in range(len(pieces)) if place not in chosen)
    return Quote(answer, _joined(pieces, _fitting(pieces, others, TOTAL_SIZE - display_size(answer))))


def _pieces(text: str) -> list[_Piece]:
    text = "".join(part if index % 2 else _SOFT_BREAK.sub(" ", part) for index, part in enumerate(_FENCED.split(text)))
    parts: list[str] = []
    for index, block in enumerate(_FENCED.split(text)):
        for line in [block] if index % 2 else block.splitlines():
            whole = index % 2 or line.lstrip().startswith("|") or _LISTED.match(line)
            parts += [line.strip()] if whole else sentences(line)
    pieces, end = [], 0
    for part in parts:
        start = max(text.find(part, end), end)
        pieces.append(_Piece(part, text[end:start]))
        end = start + len(part)
    return pieces or [_Piece(text, "")]


def _points(lexicon: Lexicon, asked: QuestionFeatures, pieces: Sequence[PassageFeatures]) -> list[float]:
    """What the question has in common with a piece counts for less the more pieces have it, and nothing if all do."""
    tests = [(1.0, [piece.says(word) for piece in pieces]) for word in asked.words | asked.goods]
    # `implies` passes over a lone character that has words like it, so the word itself is looked for too.
    tests += [(0.7, [piece.says(word) or lexicon.implies(piece, word) for piece in pieces]) for word in asked.words]
    tests += [(3.0, [piece.covers(mention) for piece in pieces]) for mention in asked.mentions]
    tests += [(2.5, [kind in piece.kinds for piece in pieces]) for kind in asked.kinds]
    telling = [(weight / sum(passed), passed) for weight, passed in tests if any(passed) and not all(passed)]
    return [sum(weight for weight, passed in telling if passed[place]) for place in range(len(pieces))]


def _with_context(lexicon: Lexicon, pieces: Sequence[_Piece], place: int) -> set[int]:
    """A piece and those it can't be read without: its table's header, its list's lead-in, the other steps."""
    text = pieces[place].text
    if text.startswith("|"):
        first = _run(pieces, place, re.compile(r"\|"))[0]
        return {first, min(first + 1, len(pieces) - 1), place}
    if text.endswith((":", "：")) and place + 1 < len(pieces):
        return {place, place + 1, *_run(pieces, place + 1, _LISTED)}
    if items := _run(pieces, place, _LISTED):
        lead_in = [items[0] - 1] if items[0] and pieces[items[0] - 1].text.endswith((":", "：")) else []
        return {*lead_in, *(items if _STEP.match(text) else [place])}
    return {place - 1, place} if place and lexicon.cues.continuing.match(lexicon.held(text).folded) else {place}


def _run(pieces: Sequence[_Piece], place: int, marker: re.Pattern[str]) -> range:
    """The unbroken run of pieces around `place` that start with the marker."""
    first = last = place
    while last < len(pieces) and marker.match(pieces[last].text):
        last += 1
    while last > place and first and marker.match(pieces[first - 1].text):
        first -= 1
    return range(first, last)


def _fitting(pieces: Sequence[_Piece], groups: Iterable[set[int]], room: int) -> set[int]:
    chosen: set[int] = set()
    for group in groups:
        if sum(display_size(pieces[place].text) + 1 for place in chosen | group) > room:
            break
        chosen |= group
    return chosen


def _joined(pieces: Sequence[_Piece], places: set[int]) -> str:
    """The pieces in their order, each pair set apart by the widest gap that lay between them."""
    text, last = "", -1
    for place in sorted(places):
        gaps = [piece.gap for piece in pieces[last + 1 : place + 1]]
        text += max(gaps, key=lambda gap: gap.count("\n")) + pieces[place].text
        last = place
    return text.strip()
