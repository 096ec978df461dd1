"""Web pages, without the menus around them. Folded answers and short ones stay: on a help page they are the point."""

import re
from collections.abc import Iterator
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from bs4.dammit import EncodingDetector
from bs4.element import NavigableString, Tag
from markdownify import MarkdownConverter

from knowledge.chunking import Document, titled
from knowledge.formats.prose import MINOR_HEADING, prose
from knowledge.formats.reading import Reading
from knowledge.formats.tables.grid import Cell, Grid, Merge, grid_of
from knowledge.formats.visibility import remove_unseen

_NEVER_TEXT = "head, script, style, template, noscript, svg, iframe, img, select, textarea"
_AROUND = (
    "nav, footer, dialog, body > header, body > aside, [role=navigation], [role=banner], [role=contentinfo], "
    "[role=search], [role=dialog], .footer, .breadcrumb, .breadcrumbs, .headerlink, .hash-link, #header, #footer"
)
_PERHAPS_AROUND = ".nav, .navbar, .menu, .sidebar, #nav, #menu, #sidebar"
_MARKUP = re.compile(r"^[#>]|<(?=[A-Za-z/!])|`|\](?=\()")  # what markdownify leaves unescaped
_TABLE_MARK = "\0"
_MAX_SPAN = 1000


class _Converter(MarkdownConverter):
    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """A paragraph that already begins with its number or bullet follows the one before it directly."""
        indent = next((name for name in el.get_attribute_list("class") if name in ("-item", "-subitem")), None)
        if indent is None:
            return str(super().convert_p(el, text, parent_tags))  # type: ignore[misc]
        return f"\n{'   ' * (indent == '-subitem')}{text.strip()}\n"


_MARKDOWN = _Converter(heading_style="atx", bullets="-")


def read_html(reading: Reading) -> Iterator[Document]:
    declared = EncodingDetector.find_declared_encoding(reading.file.read_bytes(), is_html=True)
    page = BeautifulSoup(reading.text(declared), "lxml")
    title = page.title.get_text(" ", strip=True) if page.title else ""
    base = page.select_one("base[href]")
    address = urljoin(reading.address, str(base["href"])) if base else reading.address
    remove_unseen(page, reading)
    content = page.select_one("main, [role=main]") or page
    for tag in (*content.select(_AROUND), *filter(_is_navigation, content.select(_PERHAPS_AROUND))):
        if not tag.h1:
            tag.extract()
    for question in content.select("summary, dt, h6"):
        question.name = f"h{MINOR_HEADING}"
    if content.h1:
        title = content.h1.get_text(" ", strip=True) or title
    yield titled(reading.name, as_markdown(content, reading, address), title)


def as_markdown(content: Tag, reading: Reading, address: str = "") -> str:
    for tag in content.select(_NEVER_TEXT):
        tag.extract()
    for tag in reversed(content.find_all(["font", "span"])):
        tag.unwrap()  # Old pages never close them, and so nest them hundreds deep.
    for link in content.select("a"):
        target = str(link.get("href", "#"))
        whole = target if ":" in target else urljoin(address, target)
        if not target.startswith("#") and whole.startswith(("http://", "https://", "mailto:")):
            link.attrs = {"href": whole}
        else:
            link.unwrap()  # it would lead nowhere from a chat
    grids = []
    for table in content.select("table"):
        if _is_layout(table):
            for part in (table, *(part for row in _rows(table) for part in (row, *_cells(row)))):
                part.name = "div"
        else:
            grids.append(_grid(table))
            caption = table.caption.get_text(" ", strip=True) if table.caption else ""
            table.name, table.string = "p", caption + _TABLE_MARK
    texts = _converted(content).split(_TABLE_MARK)
    return prose([texts[0], *(part for pair in zip(grids, texts[1:], strict=True) for part in pair)], reading)


def _converted(content: Tag) -> str:
    for text in content.find_all(string=_MARKUP):
        if type(text) is NavigableString and not text.find_parent(["pre", "code"]):
            text.replace_with(_MARKUP.sub(r"\\\g<0>", str(text)))
    return str(_MARKDOWN.convert_soup(content))


def _is_navigation(tag: Tag) -> bool:
    """A restaurant's menu has the same class as a site's. A site's is mostly links, and they have no prices."""
    links = [link.get_text(strip=True) for link in tag.select("a")]
    with_numbers = sum(any(map(str.isdigit, text)) for text in links)
    return 2 * sum(map(len, links)) > len(tag.get_text(strip=True)) and 2 * with_numbers < len(links)


def _rows(table: Tag) -> list[Tag]:
    return [row for row in table.find_all("tr") if row.find_parent("table") is table]


def _cells(row: Tag) -> list[Tag]:
    return list(row.find_all(["td", "th"], recursive=False))


def _is_layout(table: Tag) -> bool:
    """Returns whether the table only arranges the page, as old sites and e-mails do."""
    rows = _rows(table)
    has_structure = table.find("table") or any(cell.find(["h1", "h2"]) for row in rows for cell in _cells(row))
    is_one_column = all(len(_cells(row)) < 2 for row in rows)
    is_one_long_row = len(rows) == 1 and len(table.get_text()) > 300
    return bool(has_structure or is_one_column or is_one_long_row or table.get("role") == "presentation")


def _grid(table: Tag) -> Grid:
    cells: dict[int, dict[int, Cell]] = {}
    merges: list[Merge] = []
    taken_until: dict[int, int] = {}
    for number, row in enumerate(_rows(table)):
        column = 0
        for tag in _cells(row):
            while taken_until.get(column, -1) >= number:
                column += 1
            merge = Merge(number, column, number + _span(tag, "rowspan") - 1, column + _span(tag, "colspan") - 1)
            taken_until |= dict.fromkeys(range(column, merge.right + 1), merge.bottom)
            if (cell := _cell(tag)).text:
                cells.setdefault(number, {})[column] = cell
                merges.append(merge)
            column = merge.right + 1
    return grid_of(cells, merges)


def _span(cell: Tag, name: str) -> int:
    written = str(cell.get(name, "")).strip()
    return min(int(written) or _MAX_SPAN, _MAX_SPAN) if written.isdecimal() else 1


def _cell(tag: Tag) -> Cell:
    bold = "".join(each.get_text(strip=True) for each in tag.find_all(["b", "strong"]))
    is_bold = tag.name == "th" or tag.find_parent("thead") is not None or bold == tag.get_text(strip=True)
    breaks = tag.find_all(["br", "p", "li", "div"])
    for each in breaks:
        each.insert_before(" ")
    text = " ".join(tag.get_text().split())
    tag.name = "div"
    is_rich = tag.a is not None or tag.br is not None or len(breaks) > 1
    return Cell(text, _converted(tag).strip() if is_rich else "", is_bold)
