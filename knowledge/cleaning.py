"""Turns the Markdown of any reader into plain Markdown that a chat can show.

Site generators add front matter, components, attribute lists, callouts and template tags. What a visitor of the site
would read is kept, and the rest is dropped. Code is left as it is.
"""

import re
from collections.abc import Callable
from textwrap import dedent
from urllib.parse import urljoin

_FLAGS = re.MULTILINE | re.DOTALL
_CONTROL = re.compile(r"\x1b\\?\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n[\w-]+ ?[:=].*?^\1[ \t]*$", _FLAGS)
_COMMENT = (
    r"<!--.*?(?:-->|\Z)|\{/\*.*?\*/\}|\{%-? *comment *-?%\}.*?\{%-? *endcomment *-?%\}"
    r"|^\[[^\]\n]*\]: *(?:#|<>)(?: [^\n]*)?$"
)
_CODE = (
    r"^[ \t]*(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?^[ \t]*(?P=fence)[ \t]*$|(?<![\\`])(?P<ticks>`{1,2})[^`\n]+(?P=ticks)"
)
_COMMENT_OR_CODE = re.compile(rf"(?<!\\)(?P<comment>{_COMMENT})|{_CODE}", _FLAGS)
_SET_ASIDE = re.compile("\0(\\d+)\0")

_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_ATTRIBUTES = rf"""(?:\s++(?:[\w:@.-]++(?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|{_BRACES}|[^\s<>"']++))?|{_BRACES}))*+\s*+"""
_TAG = re.compile(rf"(?<!\\)<(?P<closes>/?)(?P<name>[A-Za-z][\w.-]*+)(?P<attributes>{_ATTRIBUTES})(?P<empty>/?)>")
_UNSEEN = re.compile(
    r"(?<!\\)<(script|style|del|s|strike|svg|template|iframe|video|head)(?:\s[^<>]*)?>.*?</\1\s*>"
    r"|(?<!\\)<(\w+)\s[^<>]*?(?:display: *none|(?<=\s)hidden(?=[\s>=]))[^<>]*>.*?</\2\s*>",
    re.DOTALL | re.IGNORECASE,
)
_INLINE = "a abbr b big cite code em font i img ins kbd mark small source span strong sub sup u wbr"
_BLOCK = "article aside blockquote center dd details div dl dt figcaption figure hr ol p picture section summary ul"
_INLINE_TAGS, _BLOCK_TAGS = frozenset(_INLINE.split()), frozenset(_BLOCK.split())
_LABEL = re.compile(r"""\b(?:title|label|question|header|summary)=["']([^"'\n]+)["']""")
_COMPONENT = re.compile(r"^([ \t]*)(<([A-Z][\w.]*)\b[^\n]*(?<!/)>)[ \t]*\n(.*?)^\1(</\3>)", _FLAGS)
_TABLE = re.compile(r"(?<!\\)<table\b.*?</table>", re.DOTALL | re.IGNORECASE)
_ADMONITION = re.compile(
    r'^(?:!!!|\?\?\?\+?|===) +(?:[\w-]+ *)*+(?:"([^"\n]*)")?[ \t]*\n((?:(?: {4}|\t)[^\n]*\n?|[ \t]*\n)+)', re.MULTILINE
)

_TARGET = r"\(\s*<?((?:[^()\s>]|\([^()\s]*\))*+)>?(?:\s+[^()\n]*)?\)"
_LINK = re.compile(rf"(?<!\\)\[((?:[^\[\]\n]|\[[^\[\]\n]*\])*+)\]{_TARGET}")
_DEFINITION = re.compile(
    r"^ {0,3}\[([^\]\n^]+)\]: +<?((?:https?:|mailto:|[./#])[^\s>]*)>?(?: +[\"'(].*)?$", re.MULTILINE
)
_CONTENTS = re.compile(
    r"(?:^[^\n]{1,40}[:：]\**[ \t]*\n+)?"
    r"(?:^[ \t]*(?:[-*+]|\d+[.)]) +[^\[\n]{0,20}\[[^\]\n]+\]\(#[^)\n]*\)\W{0,3}?$\n*){2,}",
    re.MULTILINE,
)

_REWRITES = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"(?<!\\)~~(?=\S)(?:[^~\n]|\n(?!\n))+~~ ?", ""),  # struck-out text
        (r"""^import (?:[\w*{][^;'"]{0,300} from )?['"][^\n]+['"];?$|^export (?:const|default) .*$""", ""),  # MDX
        (r"\{%.*?%\}|\{\{[<%].*?[>%]\}\}", ""),  # the tags of Liquid, GitBook, Markdoc and Hugo
        (r" ?\{(?:: *[^{}\n]*| *[.#][\w-][^{}\n]*| *[\w-]+=[^{}\n]*)\}", ""),  # attribute lists
        (r"^[ \t]*:{3,} *\{?[\w-]*\}?[ \[]*([^\n\]]*)\]?$", r"\n\1\n"),  # the fences of a callout, around its title
        (r"^([ \t]*)> *\[![A-Za-z]+\][+-]? *(?:\n[ \t]*> *)?", r"\1> "),  # GitHub's callouts
        (rf"(?<!\\)!\[[^\]\n]*\](?:{_TARGET}|\[[^\]\n]*\])|!\[\[[^\]\n]*\]\]", ""),  # images
        (r"^\[\[?_?(?i:toc)_?\]\]?$", ""),
        (r"(?i)(?<!\\)<h([1-6])\b[^<>]*>\s*(.*?)\s*</h\1>", lambda found: f"\n{'#' * int(found[1])} {found[2]}\n"),
        (r"(?i)(?<!\\)<summary\b[^<>]*>\s*(.*?)\s*</summary>", r"\n###### \1\n"),
        (r"""(?i)(?<!\\)<a\s[^<>]*?href=["']([^"']*)["'][^<>]*>\s*([^\n]*?)\s*</a>""", r"[\2](\1)"),
        (r"&nbsp;", " "),
    )
]


def clean(markdown: str, address: str = "") -> str:
    """Returns plain Markdown. Relative links are resolved if `address` is a web page's, and otherwise become text."""
    code: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        code.append(found[0])
        return "" if found["comment"] else f"\0{len(code) - 1}\0"

    text = "\n".join(_CONTROL.sub("", markdown).splitlines())
    text = _UNSEEN.sub("", _COMMENT_OR_CODE.sub(set_aside, _FRONT_MATTER.sub("", text)))
    text = _ADMONITION.sub(lambda found: f"{found[1] or ''}\n\n{dedent(found[2])}\n", _unindented(text))
    text = _TAG.sub(lambda tag: "" if tag["empty"] and tag["name"][0].isupper() else tag[0], text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = _TAG.sub(_tag_reader(text), _TABLE.sub(_table, text))
    text = _LINK.sub(lambda link: _link(link[1], link[2], address), _CONTENTS.sub("\n", _with_inline_links(text)))
    text = re.sub(r"^[ \t]*(?:[-*+]|\d+\.)?[ \t]*$", "", text, flags=re.MULTILINE)  # an item that was only an image
    return _SET_ASIDE.sub(lambda found: code[int(found[1])], re.sub(r"\n{3,}", "\n\n", text)).strip("\n")


def _unindented(text: str) -> str:
    """Removes the indentation inside components, which Markdown would take for code."""
    return _COMPONENT.sub(lambda found: f"{found[2]}\n{_unindented(dedent(found[4]))}{found[5]}", text)


def _tag_reader(text: str) -> Callable[[re.Match[str]], str]:
    """Returns what replaces each tag. A word in angle brackets that is never closed, such as <name>, is text."""
    closed = set(re.findall(r"</([\w.-]+)", text))

    def read(tag: re.Match[str]) -> str:
        name = tag["name"]
        if name.lower() == "br":
            return " " if text.startswith("|", text.rfind("\n", 0, tag.start()) + 1) else "\n"
        if name == "li":
            return "" if tag["closes"] else "\n- "
        if name in _INLINE_TAGS:
            return ""
        if name not in _BLOCK_TAGS and name not in closed and "=" not in tag["attributes"]:
            return tag[0]
        if label := _LABEL.search(tag["attributes"]):
            return f"\n###### {label[1]}\n" if label[1].endswith(("?", "？")) else f"\n**{label[1]}**\n\n"
        return "\n" if tag.start() == 0 or "\n" in (text[tag.start() - 1], text[tag.end() : tag.end() + 1]) else ""

    return read


def _table(found: re.Match[str]) -> str:
    """Rewrites an HTML table as a Markdown one. The items of a list in a cell are joined with semicolons."""
    from bs4 import BeautifulSoup  # few pages need it, and it is slow to import

    rows = []
    for row in BeautifulSoup(found[0].replace("\0", "\ue000"), "lxml").select("tr"):
        for item in row.select("li + li"):
            item.insert_before(";")
        cells = [" ".join(cell.get_text(" ").split()).replace(" ;", ";") for cell in row.select("th, td")]
        rows.append([cell.replace("|", r"\|").replace("\ue000", "\0") for cell in cells])
    rows[1:1] = [["---"] * max(map(len, rows))] if rows else []
    return "\n" + "".join(f"\n| {' | '.join(row + [''] * (len(rows[1]) - len(row)))} |" for row in rows) + "\n\n"


def _with_inline_links(text: str) -> str:
    """Moves each link's address to where the link is used, since a passage is shown without the end of its page."""
    targets = {name.lower(): target for name, target in _DEFINITION.findall(text)}

    def inline(link: re.Match[str]) -> str:
        target = targets.get((link[2] or link[1]).lower())
        return f"[{link[1]}]({target})" if target else link[0]

    return (
        re.sub(r"(?<!\\)\[([^\[\]\n]+)\](?:\[([^\[\]\n]*)\])?(?!\()", inline, _DEFINITION.sub("", text))
        if targets
        else text
    )


def _link(label: str, target: str, address: str) -> str:
    if address.startswith(("http://", "https://")) and ":" not in target and not target.startswith(("#", "//")):
        target = urljoin(address, target)
    leads_somewhere = target.startswith(("http://", "https://", "mailto:", "tel:")) and label.strip()
    return f"[{label}]({target})" if leads_somewhere and target != f"mailto:{label}" else label
