"""Markdown, plain text and JSONL."""

import re
from collections.abc import Iterator
from pathlib import Path

from core.base.schema import Frozen
from core.files.text_file import read_text
from core.text.rows import read_rows
from knowledge.chunking import Document, titled

_FRONT_MATTER = re.compile(r"---\n((?:[\w-]+:.*\n)(?:.*\n)*?)---(?:\n|\Z)")
_TITLE = re.compile(r"^title: *(.+)$", re.MULTILINE)
_ALIASES = {"title": ("question", "标题", "问题"), "text": ("answer", "content", "body", "内容", "答案")}


class _Row(Frozen):
    id: str | None = None
    title: str | None = None
    text: str


def read_markdown(file: Path, name: str) -> Iterator[Document]:
    text, title = read_text(file), ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = found[1].strip("\"' ") if (found := _TITLE.search(front[1])) else ""
    yield titled(name, text, title)


def read_jsonl(file: Path, name: str) -> Iterator[Document]:
    for row in read_rows(file, _Row, _ALIASES).values():
        yield Document(id=(row.id or "").strip() or name, title=(row.title or "").strip(), markdown=row.text)
