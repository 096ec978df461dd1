"""Joins the text and the tables of a document into one piece of Markdown."""

from collections.abc import Iterable, Iterator

from knowledge.chunking import MAX_SIZE
from knowledge.formats.questions import with_questions_as_headings
from knowledge.formats.reading import Reading
from knowledge.formats.tables.entries import entries_of
from knowledge.formats.tables.grid import Grid
from knowledge.markup import heading
from knowledge.splitter import size

MINOR_HEADING = 5
"""The level of a heading that is only bold or numbered. Level 6 is left for the questions and rows under it."""


def prose(parts: Iterable[str | Grid], reading: Reading) -> str:
    blocks: list[str] = []
    in_a_row = False
    for part in parts:
        added = [part] if isinstance(part, str) else _table(part, reading)
        for at, block in enumerate(filter(str.strip, added)):
            if at == 0 and in_a_row and not block.lstrip().startswith("#"):
                blocks.append("######")  # An empty heading ends the section of a table's last row.
            in_a_row = not isinstance(part, str) and block.startswith("#")
            blocks.append(block)
    return with_questions_as_headings("\n\n".join(blocks))


def _table(grid: Grid, reading: Reading) -> Iterator[str]:
    """A short list of single facts, such as opening hours, stays whole. Any other table gives a section a row."""
    entries = list(entries_of(grid, reading))
    yield from (entry.markdown for entry in entries if not entry.subject)
    entries = [entry for entry in entries if entry.subject]
    listed = "\n".join(entry.line for entry in entries)
    if all(entry.line and not entry.section for entry in entries) and size(listed) <= MAX_SIZE / 3:
        yield listed
        return
    for entry in entries:
        subject = " · ".join(filter(None, (entry.section, entry.subject)))
        yield f"{heading(subject, 6)}\n\n{entry.markdown}"
