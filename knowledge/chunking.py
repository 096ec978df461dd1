"""Splits a document into passages along its headings and paragraphs. Two sections never share a passage."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path, PurePosixPath
from urllib.parse import unquote
from zlib import crc32

from markdown_it import MarkdownIt

from core.base.schema import Frozen
from core.desk.knowledge import Passage
from core.text.language import Language, detect_language
from core.text.scripts import HAN
from knowledge.cleaning import clean
from knowledge.splitter import cut, pack, size

CHUNKING_VERSION = "-".join(
    f"{crc32(Path(__file__).with_name(name).read_bytes()):x}" for name in ("cleaning.py", "chunking.py", "splitter.py")
)
"""A checksum of the code that makes passages. When it changes, every source is read again."""
MAX_SIZE = 600
_OVERLAP = 80

BLOCK_PARSER = MarkdownIt("commonmark").enable("table").disable("inline")
_NOT_HAN = re.compile(f"[^{HAN}]+")
_WORD = re.compile("[A-Za-z]{2,}")
_HEADING_MARKUP = re.compile(r"\*\*|`|\]\([^)]*\)|\[(?=[^\]]*\]\()|\\(?=\W)")
# Chinese headings are often typed without a space after the `#`.
_TIGHT_HEADING = re.compile(f"^#{{1,6}}(?=[{HAN}][^#\n]*$)", re.MULTILINE)
_PROSE = re.compile(r"\n|[.。]$")


class Document(Frozen):
    """A document as Markdown. Every file format is converted to this."""

    id: str
    title: str
    markdown: str


Headings = tuple[str, ...]


def passages_of(document: Document) -> list[Passage]:
    markdown = clean(document.markdown, document.id)
    usual = _language_of(f"{document.title} {markdown}"[:5000], None)
    return [
        Passage(
            id=document.id,
            title=document.title,
            headings=headings,
            text=text,
            language=_language_of(" ".join([*headings[-1:], text]), usual),
        )
        for headings, blocks in _sections(markdown)
        for text in pack(blocks, MAX_SIZE, "\n\n")
    ]


def titled(name: str, markdown: str, title: str = "") -> Document:
    """Builds a file's document. The default title is its only top-level heading, or else its file name."""
    tops = {headings[0] for headings, _ in _sections(clean(markdown)) if headings}
    return Document(id=name, title=title or (tops.pop() if len(tops) == 1 else title_from(name)), markdown=markdown)


def title_from(name: str) -> str:
    return unquote(PurePosixPath(name).stem).replace("_", " ")


def _sections(markdown: str) -> Iterator[tuple[Headings, list[str]]]:
    """Yields each section's headings and blocks. A heading with nothing under it is often a remark, so it is kept."""
    lines = markdown.splitlines()
    tokens = BLOCK_PARSER.parse(_TIGHT_HEADING.sub(r"\g<0> ", "\n".join(lines)))
    starts = [(token.map[0], index) for index, token in enumerate(tokens) if token.level == 0 and token.map]
    path: dict[int, str] = {}
    blocks: list[str] = []
    for (first, index), (last, _) in pairwise([*starts, (len(lines), 0)]):
        token = tokens[index]
        if token.type != "heading_open":
            blocks += _split_block(token.type, "\n".join(lines[first:last]).strip("\n").rstrip())
            continue
        # This is a paragraph with a rule under it, not a heading.
        if token.markup in "-=" and _PROSE.search(tokens[index + 1].content):
            blocks += _split_block("paragraph_open", tokens[index + 1].content)
            continue
        level = int(token.tag[1])
        yield from _section(path, blocks, has_subsections=level > max(path, default=0))
        path, blocks = {above: heading for above, heading in path.items() if above < level}, []
        if heading := " ".join(_HEADING_MARKUP.sub("", tokens[index + 1].content).split()):
            path[level] = heading
    yield from _section(path, blocks, has_subsections=False)


def _section(path: dict[int, str], blocks: list[str], *, has_subsections: bool) -> Iterator[tuple[Headings, list[str]]]:
    headings = tuple(path.values())
    if blocks:
        yield headings, blocks
    elif headings and not has_subsections:
        yield headings, cut(headings[-1], MAX_SIZE)


def _split_block(kind: str, block: str) -> Sequence[str]:
    """Splits a block into pieces that each fit a passage and are still valid Markdown of the same kind."""
    if kind == "hr" or not block.strip():
        return []
    if size(block) <= MAX_SIZE:
        return [block]
    lines = block.split("\n")
    if kind == "table_open" and len(lines) > 2 and size(header := "\n".join(lines[:2])) < MAX_SIZE / 2:
        return [f"{header}\n{rows}" for rows in _whole_lines(lines[2:], MAX_SIZE - size(header) - 1)]
    if kind == "fence" and (fence := re.match(r" *(`{3,9}|~{3,9})[\w+-]{0,20} *\n", block)):
        code = [line for line in lines[1:] if line.strip() != fence[1]]
        return [f"{fence[0]}{piece}\n{fence[1]}" for piece in _whole_lines(code, MAX_SIZE - size(fence[0]) - 4)]
    if kind.endswith("list_open"):
        return _whole_lines(re.split(r"\n(?=[-*+] |\d+[.)] )", block), MAX_SIZE)
    return cut(block, MAX_SIZE, overlap=_OVERLAP)


def _whole_lines(lines: Sequence[str], limit: float) -> list[str]:
    return pack([piece for line in lines for piece in cut(line, limit) or [""]], limit, "\n")


def _language_of(text: str, usual: Language | None) -> Language | None:
    """Detects the language by proportion, because an English page may mention 顺丰 and a Chinese page Visa."""
    han, words = _NOT_HAN.sub("", text), len(_WORD.findall(text))
    if 2 * len(han) < words:
        return "en" if han or words > 4 else usual or "en"
    return detect_language(han, so_far=usual)
