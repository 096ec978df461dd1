"""Regular expressions written in either script, for matching the folded text."""

import re
from collections.abc import Callable

from core.text.folding import plain
from core.text.scripts import to_simplified

_PIECES = re.compile(
    r"""
      (?P<set> \[ \^? \]? (?: \\. | [^\]\\] )* \] )
    | (?P<syntax> \\N\{[^}]*\} | \\(?: x\w{2} | u\w{4} | U\w{8} | \d+ | [\x00-\x7f] ) | \{\d*,?\d*\}
                | \(\? (?: <?[=!] | > | P<\w+> | P=\w+\) | \(\w+\) | \#[^)]*\) | [a-zA-Z-]*[:)] ) )
    | \\? (?P<literal> [^\\.^$*+?{}\[\]|()]+ ) (?P<repeated> (?= [*+?{] ) )?
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_LOOK_BEHIND = re.compile(r"\(\?<[=!][^)]*")
_WIDE_IN_SET = re.compile(r"([^\x00-\x7f])(?:-([^\x00-\x7f]))?")


def compile_pattern(source: str, fold: Callable[[str], str]) -> re.Pattern[str]:
    """Folds the literal text of `source` and leaves its syntax alone. Raises `re.error`."""
    re.compile(source, re.ASCII)  # Compiling the source first makes an error point into the pattern as it was written.
    fixed_width = [range(*found.span()) for found in _LOOK_BEHIND.finditer(source)]

    def folded(piece: re.Match[str]) -> str:
        if piece["set"]:
            return _WIDE_IN_SET.sub(_with_folded_form, piece["set"])
        if not (literal := piece["literal"]):
            return piece[0]
        same_width = any(piece.start() in span for span in fixed_width)
        if piece["repeated"] is None:
            return _spellings(literal, fold, same_width)
        # `保固?` repeats one character, so it can't be folded as one word.
        return _spellings(literal[:-1], fold, same_width) + _spellings(literal[-1], fold, same_width)

    return re.compile(_PIECES.sub(folded, source), re.ASCII | re.IGNORECASE)


def _without_synonyms(text: str) -> str:
    return to_simplified(plain(text)).lower()


def _with_folded_form(member: re.Match[str]) -> str:
    """Adds the folded form to a character, or to a full-width range such as ０-９, in a character set."""
    ends = [_without_synonyms(end) for end in member.groups() if end]
    is_range = len(ends) == 2
    if any(len(end) != 1 for end in ends) or (is_range and not ("".join(ends).isascii() and ends[0] <= ends[1])):
        return member[0]
    # The character ends a range that began in ASCII.
    if member.string[member.start() - 1] == "-" and member.start() > 1:
        return member[0]
    return member[0] + "-".join(map(re.escape, ends))


def _spellings(literal: str, fold: Callable[[str], str], same_width: bool) -> str:
    """Returns a pattern for the literal with and without synonyms replaced, since it may be part of a longer word."""
    if not (words := literal.strip()):
        return " " * bool(literal)
    written = _without_synonyms(words)
    forms = (form for form in dict.fromkeys((fold(words), written)) if len(form) == len(written) or not same_width)
    return f"{' ' * literal[0].isspace()}(?:{'|'.join(map(re.escape, forms))}){' ' * literal[-1].isspace()}"
