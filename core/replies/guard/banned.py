"""Finds the desk's banned words in a text, whatever their script, spacing or emphasis."""

import re
from functools import lru_cache

from core.context import Turn
from core.text.folding import Folder, any_of
from core.text.scripts import HAN

_EMPHASIS = re.compile(r"[*~`\\]")
_GAP_IN_CHINESE = re.compile(f"(?<=[{HAN}])[ ._·-]+(?=[{HAN}])")


def _folded(text: str, fold: Folder) -> str:
    return _GAP_IN_CHINESE.sub("", fold(_EMPHASIS.sub("", text)))


@lru_cache(maxsize=32)
def _pattern(words: tuple[str, ...], fold: Folder) -> re.Pattern[str]:
    return re.compile(any_of(_folded(word, fold) for word in words))


def banned_word(turn: Turn, text: str) -> str | None:
    settings, fold = turn.desk.settings.guard, turn.desk.fold
    if not settings.banned_words:
        return None
    rest = _pattern(settings.allowed_phrases, fold).sub("|", _folded(text, fold))
    found = _pattern(settings.banned_words, fold).search(rest)
    return found[0] if found else None


def is_banned(turn: Turn) -> bool:
    """Returns whether the customer's message contains a banned word."""
    return banned_word(turn, turn.message.text) is not None
