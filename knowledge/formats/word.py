"""Word documents. mammoth turns one into HTML, but knows nothing of hidden text, inherited styles or list numbers. So
those are first settled in the document's XML.
"""

from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import mammoth
from bs4 import BeautifulSoup
from lxml import etree

from knowledge.chunking import Document, titled
from knowledge.formats.html import as_markdown
from knowledge.formats.office import check_package
from knowledge.formats.prose import MINOR_HEADING
from knowledge.formats.reading import Reading
from knowledge.formats.word_numbers import W, WordNumbers, value_of

_STYLE_MAP = """
p[style-name='Title'] => h1:fresh
p[style-name^='toc '] => !
p.-item => p.-item:fresh
p.-subitem => p.-subitem:fresh
"""
_UNSEEN = {"vanish": "hidden_text", "strike": "struck", "dstrike": "struck"}
_OFF = (None, "0", "false", "off")
_LONGEST_HEADING = 80


def read_word(reading: Reading) -> Iterator[Document]:
    check_package(reading.file)
    html = mammoth.convert_to_html(
        _settled(reading), style_map=_STYLE_MAP, include_embedded_style_map=False, convert_image=lambda _: []
    ).value
    content = BeautifulSoup(html, "lxml")
    for paragraph in content.select("body > p:has(> strong:only-child)"):
        text = paragraph.get_text()
        is_bold = paragraph.strong and paragraph.strong.get_text() == text
        if is_bold and len(text) < _LONGEST_HEADING and not text.startswith("- "):
            paragraph.name = f"h{MINOR_HEADING}"  # many people make a heading by pressing Bold
    yield titled(reading.name, as_markdown(content, reading))


class _Styles:
    def __init__(self, styles: Any) -> None:
        self._by_id = {style.get(f"{W}styleId"): style for style in styles.iter(f"{W}style")}
        self._known: dict[tuple[str | None, str], str | None] = {}

    def value(self, style: str | None, path: str) -> str | None:
        """Returns what a style sets, or inherits."""
        if style in self._by_id and (style, path) not in self._known:
            self._known[style, path] = None  # This ends the search if styles are based on each other in a loop.
            own = self._by_id[style]
            self._known[style, path] = value_of(own, path) or self.value(value_of(own, "basedOn"), path)
        return self._known.get((style, path))


def _settled(reading: Reading) -> BytesIO:
    """Returns a copy of the file, without its pictures, whose text is what Word shows."""
    copy = BytesIO()
    with ZipFile(reading.file) as package, ZipFile(copy, "w") as written:
        parts = {name: package.read(name) for name in package.namelist() if name.endswith((".xml", ".rels"))}
        styles = _Styles(etree.fromstring(parts.get("word/styles.xml", b"<none/>")))
        numbers = WordNumbers(etree.fromstring(parts.get("word/numbering.xml", b"<none/>")))
        for name, content in parts.items():
            if name.endswith(".xml") and name.startswith(("word/document", "word/footnotes", "word/endnotes")):
                root = etree.fromstring(content)
                reading.count("comments", sum(1 for _ in root.iter(f"{W}commentReference")))
                # A text box is stored twice, and mammoth reads only the older form.
                etree.strip_elements(root, "{http://schemas.openxmlformats.org/markup-compatibility/2006}Choice")
                for paragraph in list(root.iter(f"{W}p")):
                    _remove_unseen(paragraph, styles, reading)
                    _write_label(paragraph, styles, numbers)
                content = etree.tostring(root)
            written.writestr(name, content)
    return copy


def _remove_unseen(paragraph: Any, styles: _Styles, reading: Reading) -> None:
    removed = set()
    for run in paragraph.iter(f"{W}r"):
        inherited = (value_of(run, "rPr/rStyle"), value_of(paragraph, "pPr/pStyle"))
        for flag, why in _UNSEEN.items():
            values = (value_of(run, f"rPr/{flag}"), *(styles.value(style, f"rPr/{flag}") for style in inherited))
            if next(filter(None, values), None) not in _OFF:
                removed |= {why} if run.findtext(f"{W}t") else set()
                # The marks of a field stay, since they must pair up.
                run[:] = [part for part in run if part.tag in (f"{W}fldChar", f"{W}instrText")]
    for why in removed:
        reading.count(why)


def _write_label(paragraph: Any, styles: _Styles, numbers: WordNumbers) -> None:
    """Puts a paragraph's number or bullet into its text, and gives it a style that mammoth is sure to know."""
    style = value_of(paragraph, "pPr/pStyle")
    list_id, depth, outline = (
        value_of(paragraph, path) or styles.value(style, path)
        for path in ("pPr/numPr/numId", "pPr/numPr/ilvl", "pPr/outlineLvl")
    )
    is_gone = any(value_of(paragraph, f"pPr/rPr/{mark}") not in _OFF for mark in ("del", "vanish"))
    label = numbers.next_label(list_id, int(depth or 0)) if list_id and not is_gone else ""
    texts = [text for text in paragraph.iter(f"{W}t") if text.text]
    is_short = sum(len(text.text) for text in texts) < _LONGEST_HEADING
    is_heading = (styles.value(style, "name") or "").lower().startswith(("heading", "title"))
    if not texts or not (label or outline):
        return
    if label:
        run = deepcopy(texts[0].getparent())
        run[:] = run.findall(f"{W}rPr")
        etree.SubElement(run, f"{W}t").text = label if label.endswith(("、", "）")) else f"{label} "
        paragraph.insert(1, run)
    if outline and int(outline) < 9 and (is_short or is_heading):
        _restyle(paragraph, f"Heading{min(int(outline) + 1, MINOR_HEADING)}")
    elif label and not is_heading:
        _restyle(paragraph, "-subitem" if int(depth or 0) else "-item")


def _restyle(paragraph: Any, style: str) -> None:
    properties = paragraph.find(f"{W}pPr")
    etree.strip_elements(properties, f"{W}pStyle", f"{W}numPr")
    etree.SubElement(properties, f"{W}pStyle", {f"{W}val": style})
