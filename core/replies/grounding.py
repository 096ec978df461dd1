"""Checks that a model's text rests on the evidence: its quotes are really there, and it invents no figure."""

import re
from collections.abc import Sequence
from functools import lru_cache

from core.replies.figures import claimed_figures, supported_figures
from core.text.folding import plain
from core.text.scripts import HAN, to_simplified

# Numbers and Latin words are whole tokens: "9 days" is not in "99 days", nor "able" in "unable".
_TOKEN = re.compile(rf"[0-9]+(?:\.[0-9]+)*|[{HAN}%]|[^\W0-9_{HAN}]+(?:'t)?")
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_LINK_TARGET = re.compile(r"\]\([^)\s]+\)")
_CHANGES_WHAT_FOLLOWS = re.compile(r" (?:[不没无非未勿]|[不无][能法可予会]|not|no|non|never|cannot|[a-z]+'t)\Z")
_SHORTEST = 4


@lru_cache(maxsize=1024)
def _clauses(text: str) -> tuple[tuple[str, ...], ...]:
    text = _THOUSANDS.sub("", to_simplified(plain(_LINK_TARGET.sub("", text.replace("\n", " ; ")))).lower())
    return tuple(tuple(_TOKEN.findall(clause)) for clause in re.split(r"[,;:!?。|]|\. ", text))


def _spaced(text: str) -> str:
    return "".join(f" {token}" for clause in _clauses(text) for token in clause)


def is_long_enough(quote: str) -> bool:
    """Returns whether a quote is long enough to count, which takes four Chinese characters or two words."""
    return sum(2 if token.isascii() else 1 for token in _spaced(quote).split()) >= _SHORTEST


def is_quoted(quote: str, passage: str) -> bool:
    """Returns whether the passage contains the quote. A match just after a "not" doesn't count."""
    wanted, rest = f"{_spaced(quote)} ", f"{_spaced(passage)} "
    if wanted not in rest:
        return False
    for clause in _clauses(passage):
        so_far = ""
        for token in clause:
            if rest.startswith(wanted) and not _CHANGES_WHAT_FOLLOWS.search(so_far):
                return True
            so_far, rest = f"{so_far[-20:]} {token}", rest[len(token) + 1 :]
    return False


def grounding_problem(text: str, quotes: Sequence[str], evidence: Sequence[str]) -> str | None:
    """Returns the reason to reject a model's text, or None if the evidence supports it."""
    return quote_problem(quotes, evidence) or unsupported_figure(text, evidence)


def quote_problem(quotes: Sequence[str], evidence: Sequence[str]) -> str | None:
    if not quotes:
        return "it quotes nothing"
    for quote in quotes:
        if not is_long_enough(quote):
            return f"the quote is too short to mean anything: {quote}"
        if not any(is_quoted(quote, passage) for passage in evidence):
            return f"the quote is not in the evidence: {quote}"
    return None


def unsupported_figure(text: str, evidence: Sequence[str]) -> str | None:
    """Names the first number, date, ID, e-mail address or link in `text` that the evidence lacks."""
    for figure in claimed_figures(text):
        if not any(figure in supported_figures(passage) for passage in evidence):
            return f"the {figure.kind} {figure.value} is not in the evidence"
    return None
