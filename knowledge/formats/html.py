"""Web pages, without the menus around them. Folded answers and short ones stay: on a help page they are the point."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdownify import MarkdownConverter

from core.files.text_file import read_text
from knowledge.chunking import Document, titled

_NEVER_TEXT = "head, script, style, template, noscript, svg, iframe, img, select, textarea, del"
_AROUND = (
    "nav, footer, dialog, body > header, body > aside, [role=navigation], [role=banner], [role=contentinfo], "
    "[role=search], [role=dialog], .nav, .navbar, .menu, .sidebar, .footer, .breadcrumb, .breadcrumbs, .headerlink, "
    ".hash-link, #nav, #menu, #sidebar, #header, #footer"
)
_MARKUP = re.compile(r"^[#>]|<(?=[A-Za-z/!])|`|\](?=\()")  # what markdownify leaves unescaped
_MARKDOWN = MarkdownConverter(heading_style="atx", bullets="-", table_infer_header=True)


def read_html(file: Path, name: str) -> Iterator[Document]:
    page = BeautifulSoup(read_text(file), "lxml")
    title = page.title.get_text(" ", strip=True) if page.title else ""
    content = page.select_one("main, [role=main]") or page
    for tag in content.select(_AROUND):
        if not tag.h1:
            tag.extract()
    for question in content.select("summary, dt"):
        question.name = "h6"
    if content.h1:
        title = content.h1.get_text(" ", strip=True) or title
    yield titled(name, as_markdown(content, name), title)


def as_markdown(content: Tag, address: str) -> str:
    for tag in content.select(_NEVER_TEXT):
        tag.extract()
    for row in content.select("tr"):
        if not row.get_text(strip=True):
            row.extract()
    for link in content.select("a"):
        target = str(link.get("href", "#"))
        whole = target if ":" in target else urljoin(address, target)
        if not target.startswith("#") and whole.startswith(("http://", "https://", "mailto:")):
            link.attrs = {"href": whole}
        else:
            link.unwrap()  # it would lead nowhere from a chat
    for text in content.find_all(string=_MARKUP):
        if type(text) is NavigableString and not text.find_parent(["pre", "code"]):
            text.replace_with(_MARKUP.sub(r"\\\g<0>", str(text)))
    return str(_MARKDOWN.convert_soup(content))
