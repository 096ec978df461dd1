"""Regular expressions written in either script, for matching the folded text."""

import re
from collections.abc import Callable

from core.text.folding import plain
from core.text.scripts import to_simplified

_PIECES = re.compile(
    r"""
      (?P<set> \[ \^? \]? (?: \\. | [^\]\\] )* \] )
    | (?P<syntax> \\N\{[^}]*\} | \\[xuU][0-9a-fA-F]+ | \\[\x00-\x7f] | \{\d*,?\d*\}
                | \(\? (?: P?<\w+> | P=\w+\) | [a-zA-Z-]*[:)] ) )
    | \\? (?P<literal> [^\\.^$*+?{}\[\]|()]+ ) (?P<repeated> (?= [*+?{] ) )?
    """,
    re.VERBOSE | re.DOTALL,
)


def compile_pattern(source: str, fold: Callable[[str], str]) -> re.Pattern[str]:
    """Folds the literal text of `source` and leaves its syntax alone. Raises `re.error`."""

    def folded(piece: re.Match[str]) -> str:
        if piece["set"]:
            return re.sub(r"(?<!-)[^\x00-\x7f](?!-)", lambda found: found[0] + _character(found[0]), piece["set"])
        if not (literal := piece["literal"]):
            return piece[0]
        if piece["repeated"] is not None:  # `保固?` repeats one character, so it can't be folded as a word
            return _spellings(literal[:-1], fold) + (_spellings(literal[-1], fold) or "(?:)")
        return _spellings(literal, fold)

    re.compile(source, re.ASCII)  # so that an error points into the pattern as it was written
    return re.compile(_PIECES.sub(folded, source), re.ASCII | re.IGNORECASE)


def _character(character: str) -> str:
    return re.escape(to_simplified(plain(character)))


def _spellings(literal: str, fold: Callable[[str], str]) -> str:
    """A piece of a pattern may be a synonym, or part of a longer word that is left as it is, so either will match."""
    if not (words := literal.strip()):
        return " " * bool(literal)
    forms = dict.fromkeys(map(re.escape, (fold(words), to_simplified(plain(words)).lower())))
    return f"{' ' * literal[0].isspace()}(?:{'|'.join(forms)}){' ' * literal[-1].isspace()}"
