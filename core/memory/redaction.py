"""Redacts private values from the customer's message, and splits it into sentences for memory."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from core.llm.tokens import one_line
from core.state.scan import Scan
from core.state.turn import Turn
from core.text.masking import mask
from core.text.sentences import sentences
from core.values.finder import find_values

HIDDEN = "[…]"

_MOST_SENTENCES, _SENTENCE_TOKENS = 12, 70
_DIGITS = re.compile(r"[\d〇零一幺二三四五六七八九](?:[ .-]?[\d〇零一幺二三四五六七八九]){2,}")
_AFTER_PAUSE = re.compile(r"(?<=[，；;])|(?<=,)(?!\d)|(?<=[^\x00-\x7f] )(?=[^\x00-\x7f])")


@dataclass(frozen=True)
class SentencePart:
    text: str
    folded: str
    asks: bool


@dataclass(frozen=True)
class Sentence:
    text: str
    parts: tuple[SentencePart, ...]

    @property
    def folded(self) -> str:
        return " ".join(part.folded for part in self.parts)


def is_private_value(turn: Turn, name: str) -> bool:
    """Checks whether a value must stay out of memory, such as a proof, an address or a tax number."""
    value = turn.desk.values.get(name)
    if not value or name in turn.desk.proofs or value.type == "last_digits":
        return True
    return value.is_opaque and not value.remember


def scan_of(turn: Turn) -> Scan:
    if not turn.memory.scan:
        turn.memory.scan = Scan.of(turn.message.text, turn.desk.fold, turn.desk.cues)
        find_values(turn.memory.scan, turn.desk.values, wanted=(), asked=None)
    return turn.memory.scan


def redacted_sentences(turn: Turn) -> list[Sentence]:
    """Returns the message's sentences without private values.

    A sentence that mentions a password or similar secret is dropped, and so is the next, which may contain it.
    """
    found = [
        _split_into_clauses(turn, text) for text in _first_and_last(sentences(mask(_without_private_values(turn))))
    ]
    secret = {place for place, each in enumerate(found) if turn.desk.cues.has(each.folded, "secret")}
    return [each for place, each in enumerate(found) if not secret & {place, place - 1}]


def redacted_text(turn: Turn) -> str:
    """Returns the message without proofs and other private values.

    If the message was never scanned, as when it was refused, only its runs of digits are hidden.
    """
    return _without_private_values(turn) if turn.memory.scan else _DIGITS.sub(HIDDEN, turn.message.text)


def _first_and_last(found: list[str]) -> list[str]:
    half = _MOST_SENTENCES // 2
    return found if len(found) <= _MOST_SENTENCES else found[:half] + found[-half:]


def _without_private_values(turn: Turn) -> str:
    return hide_values(scan_of(turn), partial(is_private_value, turn), other_digits=turn.memory.may_hold_proof)


def hide_values(scan: Scan, is_hidden: Callable[[str], bool], *, other_digits: bool) -> str:
    """Returns the message without the named values. `other_digits` also hides digits that no rule recognised."""
    pieces, done = [], 0

    def between(start: int, end: int) -> str:
        text = scan.original(start, end)
        return _DIGITS.sub(HIDDEN, text) if other_digits else text

    for find in scan.finds:
        if find.start >= done:
            pieces += [
                between(done, find.start),
                HIDDEN if is_hidden(find.name) else scan.original(find.start, find.end),
            ]
            done = find.end
    return "".join(pieces) + between(done, len(scan.folded))


def _split_into_clauses(turn: Turn, text: str) -> Sentence:
    text, parts = one_line(text, _SENTENCE_TOKENS), []
    for piece in filter(str.strip, _AFTER_PAUSE.split(text)):
        folded = turn.desk.fold(piece).rstrip(" ,;.!。")
        parts.append(SentencePart(piece, folded, asks=turn.desk.cues.has(folded, "question")))
    return Sentence(text, tuple(parts))
