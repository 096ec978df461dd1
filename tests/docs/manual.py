"""The manual's pages, parsed. CONTRIBUTING.md says what the words after a code fence mean."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [page.relative_to(ROOT).as_posix() for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])]


@dataclass(frozen=True)
class Block:
    language: str
    marks: dict[str, str]
    text: str

    @property
    def file(self):
        is_settings = self.language == "yaml" and self.marks.keys() <= {"on"}
        return "desk.yaml" if is_settings else self.marks.get("file")

    @property
    def exchanges(self):
        return re.findall(r"^> (.*)\n(.*)", self.text, re.MULTILINE)


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse((ROOT / page).read_text(encoding="utf-8"))


def inline(page, kind):
    return [child for token in tokens(page) for child in token.children or () if child.type == kind]


def blocks(page):
    fences = [(token.info.split() or [""], token.content) for token in tokens(page) if token.type == "fence"]
    return [Block(words[0], dict(word.partition("=")[::2] for word in words[1:]), text) for words, text in fences]


def marked(page, mark):
    return [block for block in blocks(page) if mark in block.marks]


def files(page):
    return {block.file: block.text for block in blocks(page) if block.file}


def code(page):
    """All that the page sets as code."""
    return [span.content for span in inline(page, "code_inline")] + [block.text for block in blocks(page)]
