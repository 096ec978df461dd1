"""Folds text into the normal form in which messages, examples and documents are matched. Customers never see it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from core.files.yaml_file import YamlFile
from core.text.scripts import to_simplified, with_usual_characters

Synonyms = Mapping[str, Iterable[str]]
"""A mapping from each preferred word to the other words that mean the same."""

_BUILT_IN = Path(__file__).parent / "data" / "synonyms.yaml"
_INVISIBLE = frozenset({"Cc", "Cf", "Cs"})
_SHORT = 200
_QUOTES = str.maketrans("‘’“”", "''\"\"")


def plain(text: str) -> str:
    """Returns the text in NFKC, without invisible characters and with single spaces. Case and script are kept."""
    if not text.isprintable():
        text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in _INVISIBLE)
    return " ".join(unicodedata.normalize("NFKC", with_usual_characters(text)).translate(_QUOTES).split())


def any_of(words: Iterable[str]) -> str:
    """Returns a pattern that matches the longest of `words`. Latin words match whole, even right beside Chinese."""

    def whole(word: str) -> str:
        before = "(?<![a-z0-9])" if word[0].isascii() and word[0].isalnum() else ""
        after = "(?![a-z0-9])" if word[-1].isascii() and word[-1].isalnum() else ""
        return before + re.escape(word) + after

    ordered = sorted(set(filter(None, words)), key=lambda word: (-len(word), word))
    if not ordered:
        return "(?!)"
    # Checking the first character lets most positions skip the long list.
    initials = re.escape("".join(sorted({word[0] for word in ordered})))
    return f"(?=[{initials}])(?:{'|'.join(map(whole, ordered))})"


def _simple(text: str) -> str:
    return to_simplified(plain(text)).lower()


@lru_cache(maxsize=8192)
def _simple_character(character: str) -> str:
    return character if character.isspace() else _simple(character)


class TextFolder:
    """Folds a text: applies NFKC, drops control characters, converts to Simplified and lower case, and replaces
    synonyms.
    """

    def __init__(self, synonyms: Synonyms | None = None) -> None:
        self.table: dict[str, str] = {}
        for layer in (YamlFile(_BUILT_IN).read(dict[str, list[str]]), synonyms or {}):
            for word, others in layer.items():
                target = self.table.setdefault(_simple(word), _simple(word))
                self.table |= dict.fromkeys(map(_simple, others), target)
        self._pattern = re.compile(any_of(self.table))
        self._fold_short = lru_cache(maxsize=2048)(self._fold)  # A turn folds the same message many times.

    def __call__(self, text: str) -> str:
        return self._fold_short(text) if len(text) <= _SHORT else self._fold(text)

    def _fold(self, text: str) -> str:
        return self._pattern.sub(lambda match: self.table[match[0]], _simple(text))

    def aligned(self, text: str) -> tuple[str, list[int]]:
        """Returns the folded text with its spacing kept, and the index in `text` of each character and of the end."""
        pieces = [_simple_character(character) for character in text]
        simple = re.sub(r"[^\S\n]", " ", "".join(pieces))
        origins = [index for index, piece in enumerate(pieces) for _ in piece] + [len(text)]
        folded, places, done = "", [], 0
        for match in self._pattern.finditer(simple):
            word = self.table[match[0]]
            folded += simple[done : match.start()] + word
            places += origins[done : match.start()]
            places += [origins[min(match.start() + index, match.end() - 1)] for index in range(len(word))]
            done = match.end()
        return folded + simple[done:], places + origins[done:]
