"""Splits a text into sentences, and shortens a text to one line."""

import re

_SENTENCE_END = re.compile(
    r"""
      (?<=[。！？]) (?![。！？」』”）]) \s*
    | (?<=[.!?]) (?<!\d\.) (?<![ei]\.[ge]\.) \s+
    | (?<=\d\.) \s+ (?=[A-Z])
    | \s* \n \s*
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"\d+\.")


def sentences(text: str) -> list[str]:
    """Returns the sentences and lines of a text, each as written. "4.2" and "1. Open the lid" are not split."""
    found: list[str] = []
    for piece in filter(None, _SENTENCE_END.split(text.strip())):
        if found and _LIST_NUMBER.fullmatch(found[-1]):
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found


def clipped(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"
