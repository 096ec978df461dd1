"""Checks a model's quotes and figures against the evidence."""

from collections.abc import Sequence

from core.replies.grounding.figures import claimed, offered
from core.replies.grounding.quotes import is_quoted, says_something


def ungrounded(text: str, quotes: Sequence[str], evidence: Sequence[str]) -> str | None:
    """Returns the reason to reject a model's text, or None if the evidence supports it."""
    if not quotes:
        return "it quotes nothing"
    for quote in quotes:
        if not says_something(quote):
            return f"the quote is too short to mean anything: {quote}"
        if not any(is_quoted(quote, passage) for passage in evidence):
            return f"the quote is not in the evidence: {quote}"
    return invented(text, evidence)


def invented(text: str, evidence: Sequence[str]) -> str | None:
    """Names the first number, date, ID, e-mail address or link in `text` that the evidence lacks."""
    for figure in claimed(text):
        if not any(figure in offered(passage) for passage in evidence):
            return f"the {figure.kind} {figure.value} is not in the evidence"
    return None
