"""Parses the Markdown of replies and lays it out for chats, which have no headings, lists or tables.

The parser supports tables, allows no raw HTML, and recognizes emphasis in Chinese text.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import count
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.tree import SyntaxTreeNode

from adapters.markup.styled import Style, Styled, joined
from core.base.messages import Citation

_WEB_ADDRESS = re.compile(r"https?://\S{1,2000}", re.IGNORECASE)
_CONTACT = re.compile(r"(?:mailto|tel):([^?]+)", re.IGNORECASE)


@cache
def markdown_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.at("emphasis", _emphasis_without_spaces)
    return parser


def _emphasis_without_spaces(state: StateInline, silent: bool) -> bool:
    """Allows `*` emphasis next to wide characters, where CommonMark needs a space, as after `**粗體，**`."""
    start = state.pos
    if not emphasis.tokenize(state, silent):
        return False
    before = state.src[start - 1] if start else " "
    after = state.src[state.pos] if state.pos < state.posMax else " "
    if state.src[start] == "*" and {east_asian_width(before), east_asian_width(after)} & {"W", "F"}:
        for delimiter in state.delimiters[start - state.pos :]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


_EMPHASIS: dict[str, Style] = {"strong": "bold", "em": "italic", "s": "struck"}


def from_markdown(markdown: str) -> Styled:
    try:
        return _blocks(SyntaxTreeNode(markdown_parser().parse(markdown)), "\n\n")
    except RecursionError:  # The parser limits the nesting of everything except emphasis.
        return Styled(markdown)


def sources_line(label: str, sources: Sequence[Citation]) -> Styled:
    return _labelled(Styled(label.rstrip(":： ")), joined(", ", map(_citation, sources)))


def _citation(source: Citation) -> Styled:
    """A title with a dot in a word is styled as code, or a chat app would link `shipping.md` as a domain."""
    if _WEB_ADDRESS.fullmatch(source.url):
        return Styled(source.title).marked("link", source.url)
    return Styled(source.title).marked("code") if re.search(r"\w\.\w", source.title) else Styled(source.title)


def _blocks(parent: SyntaxTreeNode, gap: str, depth: int = 0) -> Styled:
    return joined(gap, (_block(node, depth) for node in parent.children))


def _block(node: SyntaxTreeNode, depth: int) -> Styled:
    match node.type:
        case "heading":
            return _inline(node).marked("bold")
        case "fence" | "code_block":
            return Styled(node.content).trimmed().marked("listing")
        case "blockquote":
            return _blocks(node, "\n\n", depth).marked("quote")
        case "bullet_list" | "ordered_list":
            return _list(node, depth)
        case "table":
            return _table(node)
        case "hr":
            return Styled("———")
        case _:
            return _inline(node)


def _list(node: SyntaxTreeNode, depth: int) -> Styled:
    items = []
    for number, item in zip(count(int(node.attrs.get("start", 1))), node.children):
        bullet = f"{number}." if node.type == "ordered_list" else "•"
        items.append(Styled(f"{'    ' * depth}{bullet} ") + _blocks(item, "\n", depth + 1))
    return joined("\n", items)


def _table(node: SyntaxTreeNode) -> Styled:
    """Renders each row as one line of "heading: value" pairs, because columns don't fit on a phone."""
    headings, *rows = ([_inline(cell) for cell in row.children] for group in node.children for row in group.children)
    headings = [heading.marked("bold") for heading in headings]
    lines = [joined(" · ", map(_labelled, headings, row)) for row in rows] or [joined(" · ", headings)]
    return joined("\n", (Styled("• ") + line for line in lines if line))


def _labelled(label: Styled, value: Styled) -> Styled:
    return joined(": " if label.text[-1:].isascii() else "：", (label, value)) if value else value


def _inline(node: SyntaxTreeNode) -> Styled:
    if node.type in ("softbreak", "hardbreak"):
        return Styled("\n")
    if node.type == "code_inline":
        return Styled(node.content).marked("code")
    if node.type in ("text", "text_special"):
        return Styled(node.content)
    inner = joined("", map(_inline, node.children))
    if node.type in ("link", "image"):
        return _link(inner, str(node.attrs.get("href") or node.attrs.get("src", "")))
    return inner.marked(_EMPHASIS[node.type]) if node.type in _EMPHASIS else inner


def _link(label: Styled, url: str) -> Styled:
    if _WEB_ADDRESS.fullmatch(url):
        return (label or Styled(url)).marked("link", url)
    # Telegram refuses mailto: and tel: links, so the address is written out.
    if (contact := _CONTACT.match(url)) and contact[1] not in label.text:
        return label + Styled(f" ({contact[1]})")
    return label
