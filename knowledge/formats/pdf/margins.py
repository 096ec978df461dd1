"""Takes running headers, footers and page numbers off the pages."""

import re
from collections import Counter
from collections.abc import Sequence

from knowledge.formats.pdf.runs import CLAUSE, TextLine

_DEPTH = 6
"""A header or a footer has at most this many lines."""
_PAGE_NUMBER = re.compile(r"第\s*\d+\s*[页頁]|\bpage \d+|^\W*\d{1,4}(?:\s*(?:/|of)\s*\d+)?\W*$", re.IGNORECASE)


def without_margins(pages: Sequence[list[TextLine]]) -> list[list[TextLine]]:
    """Leaves out the lines that most pages repeat at their top or foot."""
    seen = Counter(
        form
        for number, page in enumerate(pages)
        for form in {form for line in (*page[:_DEPTH], *page[-_DEPTH:]) for form in _forms(line, number)}
    )
    # Odd and even pages may differ, and the first often has neither.
    repeated = {form for form, count in seen.items() if count >= max(2, (len(pages) - 1) // 2)}
    kept = []
    for number, page in enumerate(pages):
        is_repeated = [bool(repeated.intersection(_forms(line, number))) for line in page]
        top, foot = _depth(page, is_repeated), _depth(page[::-1], is_repeated[::-1])
        if 0 < top < len(page) and _heads_a_table(page[top - 1], page[top]):
            top -= 1
        kept.append(page[top : len(page) - foot])
    return kept if any(kept) else list(pages)


def _forms(line: TextLine, page: int) -> list[tuple[str, int]]:
    """Returns the forms in which other pages may repeat a line: as it is, or with a number that follows the page's."""
    text = " ".join(run.text for run in line)
    if any(run.grid for run in line) or CLAUSE.match(text):
        return []
    place = round(line[0].middle / 4)
    if any(_PAGE_NUMBER.search(run.text) for run in line) and sum(_is_number(run.text) for run in line) in (
        0,
        len(line),
    ):
        return [(re.sub(r"\d+", "0", text), 0)]
    ends = re.finditer(r"^\d{1,4}(?= )|(?<= )\d{1,4}$", text) if len(line) > 1 or "|" in text else ()
    return [(text, place), *((f"{text[: n.start()]}{int(n[0]) - page}{text[n.end() :]}\0", place) for n in ends)]


def _is_number(text: str) -> bool:
    return not any(map(str.isalpha, text))


def _depth(lines: Sequence[TextLine], is_repeated: Sequence[bool]) -> int:
    return next((at for at in range(min(_DEPTH, len(lines))) if not is_repeated[at]), min(_DEPTH, len(lines)))


def _heads_a_table(line: TextLine, below: TextLine) -> bool:
    """A table that runs over several pages repeats its header too, but right above its rows."""
    return len(line) > 1 and len(below) > 1 and below[0].top - line[0].bottom < 2 * line[0].height
