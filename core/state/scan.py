"""A message that is being searched for values, and the values that were read from it."""

import re
from dataclasses import dataclass, field
from itertools import islice

from pydantic import JsonValue

from core.base.schema import Frozen
from core.desk.values import Value
from core.text.cues import Cues
from core.text.folding import TextFolder

TAKEN = "\0"
"""The character that replaces each character of a value that has been found."""

_MOST_MATCHES = 24
_CLAUSE_END = re.compile(r"[,;!?。\n]|\.(?!\d)")
_FROM = re.compile(r"\bfrom\b|[从由]")
_TO = re.compile(r"\b(?:in)?to\b|(?:修?改|换|变更?|更改|转)[到成为去做至]|到")


class Reading(Frozen):
    """One interpretation of the customer's words as a value."""

    value: JsonValue
    chance: float = 1
    quote: str | None = None
    """The words that explicitly gave the value. A guess has none."""
    others: tuple["Reading", ...] = ()
    """The less likely readings, best first."""
    version: int = 1


@dataclass(frozen=True)
class Find:
    name: str
    reading: Reading
    start: int
    end: int
    """`start` and `end` are offsets in the folded text."""
    opaque: bool


@dataclass
class Scan:
    text: str
    folded: str
    origins: list[int]
    cues: Cues
    free: str
    """The folded text, with `TAKEN` over what was found so far."""
    finds: list[Find] = field(default_factory=list)

    @classmethod
    def of(cls, text: str, fold: TextFolder, cues: Cues) -> "Scan":
        folded, origins = fold.aligned(text)
        return cls(text, folded, origins, cues, free=folded)

    def original(self, start: int, end: int) -> str:
        return self.text[self.origins[start] : self.origins[end]]

    def matches(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        """Returns the first few matches in the free text. The limit keeps a noisy message from stalling others."""
        return list(islice(pattern.finditer(self.free), _MOST_MATCHES))

    def take(self, start: int, end: int) -> None:
        self.free = self.free[:start] + TAKEN * (end - start) + self.free[end:]

    def found(self, name: str, value: Value, content: JsonValue, start: int, end: int) -> None:
        reading = Reading(value=content, quote=self.original(start, end), version=value.version)
        self.finds.append(Find(name, reading, start, end, value.is_opaque))
        self.take(start, end)

    def is_denied(self, start: int) -> bool:
        """Checks whether a negation comes just before this offset, as in "not 1234" or 没坏."""
        before = self.folded[max(start - 16, 0) : start]
        for match in self.cues.pattern("negation").finditer(before):
            gap = before[match.end() :]
            # A lone 不 or 没 before a space ends a question, and negates nothing after it.
            if not gap or (len(match[0]) > 1 and not gap.strip(" #")):
                return True
        return False

    def is_corrected(self, earlier_end: int, later_start: int) -> bool:
        """Checks whether the text between two values corrects the first one, or the two stand in "from A to B"."""
        between = self.folded[earlier_end:later_start]
        is_move = _TO.fullmatch(between.strip(" #")) and _FROM.search(_CLAUSE_END.split(self.folded[:earlier_end])[-1])
        return bool(is_move) or self.cues.has(between, "correction")

    def destination(self, start: int, end: int, shape: re.Pattern[str]) -> tuple[int, int]:
        """Narrows a span that holds "from A to B", "to B from A" or A改到B to B. Both must contain `shape`."""
        origin = _FROM.search(self.free, max(start - len("from "), 0), end)
        joints = [(each, True) for each in _TO.finditer(self.free, start, end) if origin or each[0][0] not in "it到"]
        for joint, new_is_last in [*joints, *([(origin, False)] if origin else [])]:
            sides = (start, joint.start()), (joint.end(), end)
            if all(shape.search(self.free[first:last]) for first, last in sides):
                return sides[new_is_last]
        return start, end

    def around(self, start: int, end: int) -> tuple[str, str]:
        """Returns the rest of the clause before and after a span."""
        return _CLAUSE_END.split(self.free[:start])[-1], re.split(r"[,;!。\n]|\. |(?<=\?)", self.free[end:])[0]
