"""Markdown as chat replies use it: tables, no raw HTML, and emphasis that works in Chinese."""

from functools import cache
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis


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
