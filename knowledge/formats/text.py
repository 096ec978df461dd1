"""Markdown, plain text and JSONL."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from core.base.errors import ConfigError
from core.base.schema import Frozen
from core.text.rows import read_rows
from knowledge.chunking import BLOCK_PARSER, Document, titled
from knowledge.cleaning import clean
from knowledge.formats.prose import prose
from knowledge.formats.reading import Reading
from knowledge.formats.tables.entries import is_shown_whole
from knowledge.formats.tables.grid import Cell, Grid, GridRow
from knowledge.markup import readable
from knowledge.notices import Unreadable

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:(?:#.*)?\n)*[\w-]+:.*\n(?:.*\n)*?)---[ \t]*(?:\n|\Z)")
_TITLE = re.compile(r"^title: *(.+)$", re.MULTILINE)
_ALIASES = {"title": ("question", "标题", "问题"), "text": ("answer", "content", "body", "内容", "答案")}
_PLACEHOLDER = re.compile(r"\A# About this desk\s+|This page is an example\. Replace it with your own help pages: .*")
"""The page that `init --blank` writes."""


class _Row(Frozen):
    id: str | None = None
    title: str | None = None
    text: str


def read_markdown(reading: Reading) -> Iterator[Document]:
    text, title = reading.text(), ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = found[1].strip("\"' ") if (found := _TITLE.search(front[1])) else ""
    if "This page is an example. Replace it" in text:
        text = _PLACEHOLDER.sub("", text)
        reading.notice("placeholder")
    yield titled(reading.name, prose(_text_and_tables(clean(text, reading.address), reading), reading), title)


def read_jsonl(reading: Reading) -> Iterator[Document]:
    try:
        rows = read_rows(reading.file, _Row, _ALIASES, text=reading.text())
    except ConfigError as mistake:
        raise Unreadable("bad_row", line=mistake.line, problem=mistake.problem) from None
    for row in rows.values():
        yield Document(id=(row.id or "").strip() or reading.name, title=(row.title or "").strip(), markdown=row.text)


def _text_and_tables(markdown: str, reading: Reading) -> Iterator[str | Grid]:
    """A table stays as it was written, unless it is an FAQ or has something private."""
    lines, done = markdown.split("\n"), 0
    tokens = BLOCK_PARSER.parse(markdown) if "|" in markdown else []
    starts = [at for at, token in enumerate(tokens) if token.type == "table_open"]
    ends = [at for at, token in enumerate(tokens) if token.type == "table_close"]
    for start, end in zip(starts, ends, strict=True):
        if (place := tokens[start].map) and not is_shown_whole(grid := _grid(tokens[start:end]), reading):
            yield from ("\n".join(lines[done : place[0]]), grid)
            done = place[1]
    yield "\n".join(lines[done:])


def _grid(tokens: Sequence[Token]) -> Grid:
    rows: list[list[str]] = []
    for token in tokens:
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append(token.content)
    return [
        GridRow(number, {at: Cell(readable(text) or text, text, number == 0) for at, text in enumerate(row) if text})
        for number, row in enumerate(rows)
        if any(row)
    ]
