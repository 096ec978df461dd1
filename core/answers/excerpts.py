"""Chooses what a reply shows of a section: all of it if it is short, and otherwise from its best part on."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from core.answers.lexicon import Lexicon, TextFeatures
from core.desk.knowledge import FAQ, Passage
from core.text.scripts import HAN
from core.text.sentences import sentences

ROOM = {"en": 880, "zh": 400}
"""The most that an answer shows, in letters and digits."""
_MOST_PASSAGES = 8
_MOST_SENTENCES = 4
_IN_VIEW = 0.75
"""The share of the room in which the best part must start, so that what follows it is shown too."""

_FENCED = re.compile(r"(^[ \t]*(?:```|~~~).*?^[ \t]*(?:```|~~~)[ \t]*$)", re.DOTALL | re.MULTILINE)
_ITEM = r"[ \t]*(?:[-*+] |\d+[.)] |\d+、)"
_SOFT_BREAK = re.compile(rf"(?<=[a-z,，、])\n(?!{_ITEM})[ \t]*(?=[a-z0-9¥$({HAN}])")
_NOT_PROSE = re.compile(rf"{_ITEM}|[ \t]*[|>]")
_TABLE_RULE = re.compile(r"[ |:-]*-[ |:-]*\|[ |:-]*")
_OPEN_ENDED = re.compile(r"[:：][*_]*$|^\*\*[^*]+\*\*$")


@dataclass(frozen=True)
class Excerpt:
    text: str
    rest: str
    """What else the section says, to be folded under the text."""
    passages: Sequence[Passage]


@dataclass(frozen=True)
class _Piece:
    """A sentence, list item, table row, heading or block of code."""

    text: str
    gap: str
    """The white space before the piece."""
    header: str = ""
    """For a table row, the table's header, which is shown before the first row."""


def excerpt(lexicon: Lexicon, asked: TextFeatures, passage: Passage, page: Sequence[Passage], room: int) -> Excerpt:
    """`page` is every passage of the passage's document."""
    shown = [passage, *_continuation(passage, page, room)]
    pieces = _pieces(passage.text)
    for before, following in pairwise(shown):
        heading = "" if following.headings == before.headings else f"{_bold(following.headings[-1])}\n\n"
        pieces += _pieces(heading + following.text)
    while len(pieces) > 1 and _is_lead_in(lexicon, pieces[0].text):
        del pieces[0]
    heading = title_of(passage)
    is_paragraph = not any("\n" in piece.gap or _NOT_PROSE.match(piece.text) for piece in pieces[1:])
    if (
        is_paragraph
        and not heading.endswith(("?", "？"))
        and len(pieces) <= _MOST_SENTENCES
        and _size(_joined(pieces)) <= room / 2
    ):
        kept = _sentences_that_answer(lexicon, asked, pieces)
        return Excerpt(_joined(kept), _joined([piece for piece in pieces if piece not in kept]), shown)
    room -= _size(heading)
    start = _best_start(lexicon, asked, pieces, room)
    kept = _fitting(pieces[start:], room)
    text, after = _joined(kept), pieces[start + len(kept) :]
    if _size(text) > room:
        text = f"{text[:room].rstrip()}…"
    rest = _joined(_fitting(after, room)) if after else ""
    return Excerpt(f"{_bold(heading)}\n\n{text}" if heading else text, rest if _size(rest) <= room else "", shown)


def title_of(passage: Passage) -> str:
    """Returns a section's own heading. Of a published entry's several wordings, that is the first."""
    heading = passage.path[-1] if passage.path else ""
    return heading.partition(" / ")[0] if passage.id.startswith(FAQ) else heading


def _bold(heading: str) -> str:
    return "**{}**".format(re.sub(r"[*_`\[<\\]", r"\\\g<0>", heading))


def _size(text: str) -> int:
    return max(sum(map(str.isalnum, text)), len(text) // 2)


def _is_lead_in(lexicon: Lexicon, sentence: str) -> bool:
    held = lexicon.text(sentence)
    return bool(lexicon.cues.lead_in.match(held.folded)) and not re.search(r"\d|\]\(|[:：]$", sentence)


def _continuation(passage: Passage, page: Sequence[Passage], room: int) -> list[Passage]:
    """Returns the rest of the passage's section and, if the passage only introduces them, its sub-sections."""
    at = next(
        (place for place, each in enumerate(page) if (each.headings, each.text) == (passage.headings, passage.text)),
        len(page),
    )
    is_introduction = _size(passage.text) < room / 3 or bool(_OPEN_ENDED.search(passage.text))
    depth = len(passage.headings) if is_introduction else None
    following = page[at + 1 : at + _MOST_PASSAGES]
    return list(
        takewhile(lambda each: each.headings[:depth] == passage.headings and each.title == passage.title, following)
    )


def _pieces(text: str) -> list[_Piece]:
    pieces: list[_Piece] = []
    gap, header = "\n\n", ""
    for index, block in enumerate(_FENCED.split(text)):
        for line in [block] if index % 2 else re.split(r"(\n)", _SOFT_BREAK.sub(" ", block)):
            if not line.strip():
                gap, header = gap + line.strip(" \t"), "" if "\n" in gap and line else header
            elif _TABLE_RULE.fullmatch(line) and pieces:
                top = pieces.pop()
                gap, header = "", f"{top.text}\n{line}"
            else:
                end = 0
                for part in (
                    [line]
                    if index % 2 or header or _NOT_PROSE.match(line) or _OPEN_ENDED.match(line)
                    else sentences(line)
                ):
                    start = max(line.find(part, end), end)
                    pieces.append(_Piece(part, gap[:2] + line[end:start], header))
                    gap, end = "", start + len(part)
    return pieces or [_Piece(text, "")]


def _joined(pieces: Sequence[_Piece]) -> str:
    text, header = "", ""
    for piece in pieces:
        text += f"\n\n{piece.header}\n" if piece.header not in ("", header) else "\n" if piece.header else piece.gap
        text, header = text + piece.text, piece.header
    return text.strip()


def _fitting(pieces: Sequence[_Piece], room: float) -> list[_Piece]:
    """Returns the first pieces that fit, at least one, without ending at a colon or a heading."""
    count, used = 0, _size(pieces[0].header)
    while count < len(pieces) and (used := used + _size(pieces[count].text)) <= room:
        count += 1
        if count < len(pieces) and pieces[count].header != pieces[count - 1].header:
            used += _size(pieces[count].header)
    while count and _OPEN_ENDED.search(pieces[count - 1].text):
        count -= 1
    closed = (place + 1 for place, piece in enumerate(pieces) if not _OPEN_ENDED.search(piece.text))
    return list(pieces[: count or next(closed, len(pieces))])


def _clues(lexicon: Lexicon, asked: TextFeatures, pieces: Sequence[_Piece]) -> list[set[int]]:
    """Returns, for each word, kind, place and code of the question, the pieces that have it."""
    held = [lexicon.text(piece.text) for piece in pieces]

    def having(test: Callable[[TextFeatures], object]) -> set[int]:
        return {place for place, each in enumerate(held) if test(each)}

    clues = [{place for place, each in enumerate(held) if each.says(word)} for word in asked.words]
    clues += [{place for place, each in enumerate(held) if kind in each.kinds} for kind in asked.kinds]
    if asked.places:
        clues.append(
            having(
                lambda each: each.places and any(lexicon.places.covers(each.places, place) for place in asked.places)
            )
        )
    if asked.codes:
        clues.append(having(lambda each: any(map(each.has_code, asked.codes))))
    return clues


def _best_start(lexicon: Lexicon, asked: TextFeatures, pieces: Sequence[_Piece], room: int) -> int:
    """Returns the earliest place to start from which the most of the question is in view. Rare clues count most."""
    if len(_fitting(pieces, room)) == len(pieces):
        return 0
    clues = [clue for clue in _clues(lexicon, asked, pieces) if clue]

    def points(start: int) -> float:
        in_view = range(start, start + len(_fitting(pieces[start:], _IN_VIEW * room)))
        breaks_in = start and (_OPEN_ENDED.search(pieces[start - 1].text) or _NOT_PROSE.match(pieces[start].text))
        return (
            sum(1 / len(clue) for clue in clues if not clue.isdisjoint(in_view))
            + 0.3 * (not start)
            - 0.3 * bool(breaks_in)
        )

    starts = [
        place
        for place, piece in enumerate(pieces)
        if not place or "\n" in piece.gap or piece.header or _size(piece.text) > 20
    ]
    return max(starts, key=lambda start: points(start) - 0.2 * ("\n" not in pieces[start].gap))


def _sentences_that_answer(lexicon: Lexicon, asked: TextFeatures, pieces: Sequence[_Piece]) -> list[_Piece]:
    """Narrows a short paragraph. A sentence goes if it is about other places, or if another has all that is asked."""
    held = [lexicon.text(piece.text) for piece in pieces]
    kept = {
        place
        for place, each in enumerate(held)
        if not (each.places and asked.places and lexicon.missing_names(asked, each))
    }
    clues = _clues(lexicon, asked, pieces)
    if clues and (complete := kept.intersection(*clues)):
        kept = complete
    leaning = {place for place, each in enumerate(held) if place and lexicon.cues.continuing.match(each.folded)}
    kept |= {place - 1 for place in kept & leaning} | {place for place in leaning if place - 1 in kept}
    return [piece for place, piece in enumerate(pieces) if place in kept or not kept]
