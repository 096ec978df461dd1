"""Splits folded text into English stems and Chinese words."""

import re
from functools import lru_cache

from Stemmer import Stemmer

from core.text.scripts import HAN

_HAN_RUN = re.compile(f"[{HAN}]+")
_LATIN_WORD = re.compile(r"(?<![a-z0-9])[a-z]{2,}(?![a-z0-9])")
_GRAMMAR = frozenset("cdefmopqruyz")
"""First letters of the tags for conjunctions, adverbs, numbers, pronouns, particles and the like."""


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(Stemmer("english", 0).stemWord(word))  # Threads can't share a stemmer, so each call makes its own.


def stems(folded: str) -> list[str]:
    return [stem(word) for word in _LATIN_WORD.findall(folded)]


def chinese_words(folded: str) -> list[tuple[str, bool]]:
    """Each word, and whether it is a noun, verb or adjective. A mistyped word falls apart into single characters."""
    runs = _HAN_RUN.findall(folded)
    if not runs:
        return []
    import rjieba  # its dictionary takes a moment to load, which an English desk need not spend

    tagged = rjieba.tag(" ".join(runs), False)
    return [(word, tag[0] not in _GRAMMAR) for word, tag in tagged if word != " "]
