"""Measures, splits and packs text in a way that works for both Chinese and English."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.text.sentences import sentences

_WEAKER_BREAKS = (re.compile(r"(?<=[，、；：])|(?<=[,;:] )"), re.compile(r"(?<=\s)"), re.compile(r"(?<=.)", re.DOTALL))


def size(text: str) -> float:
    """Returns the length in Chinese characters. Three Latin letters count as one, as they carry about as much."""
    return len(text.encode(errors="replace")) / 3


def pack(pieces: Sequence[str], limit: float, glue: str = "", *, overlap: float = 0) -> list[str]:
    """Joins neighbours into runs of about even size, none above `limit` unless a piece is.

    A run begins by repeating the piece before it, if that is no bigger than `overlap`.
    """
    sizes = [size(piece + glue) for piece in pieces]
    total, room = sum(sizes), limit + size(glue)
    even = total / -(-total // room) if total else 0
    runs: list[list[str]] = []
    filled = 0.0
    for index, piece in enumerate(pieces):
        if not runs or filled >= even or filled + sizes[index] > room:
            repeat = index > 0 and sizes[index - 1] <= min(overlap, room - sizes[index])
            runs.append([pieces[index - 1]] if repeat else [])
            filled = sizes[index - 1] if repeat else 0
        runs[-1].append(piece)
        filled += sizes[index]
    return [glue.join(run) for run in runs]


def cut(text: str, limit: float, *, overlap: float = 0) -> list[str]:
    """Splits the text into pieces within `limit`, between sentences where possible."""
    if size(text) <= limit:
        return [text] if text.strip() else []
    pieces = [piece for sentence in _spaced_sentences(text) for piece in _broken(sentence, limit, _WEAKER_BREAKS)]
    return [run.strip() for run in pack(pieces, limit, overlap=overlap) if run.strip()]


def _spaced_sentences(text: str) -> list[str]:
    """Returns the sentences with their trailing whitespace, so that joining them restores the text."""
    starts, place = [0], 0
    for sentence in sentences(text):
        for position, word in enumerate(sentence.split()):
            place = text.index(word, place)
            if position == 0:
                starts.append(place)
            place += len(word)
    return [text[start:end] for start, end in pairwise([*starts, len(text)]) if start < end]


def _broken(text: str, limit: float, breaks: Sequence[re.Pattern[str]]) -> Iterator[str]:
    if size(text) <= limit or not breaks:
        yield text
    else:
        for piece in filter(None, breaks[0].split(text)):
            yield from _broken(piece, limit, breaks[1:])
