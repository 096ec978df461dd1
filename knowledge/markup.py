"""Between plain text and Markdown."""

import re

_UNSPOKEN = re.compile(r"\]\([^)\n]*\)|!?\[|^[ |:-]*-[ |:-]*$|[*`\\]+|^ *(?:[-+>#]+ )+", re.MULTILINE)
_INLINE_MARKUP = re.compile(r"[*`\[]|\\(?=\W)|<(?=[A-Za-z/!?])|(?<!\w)_|~(?=~)")
_BLOCK_MARKUP = re.compile(r"^(?=#{1,6}(?: |$)|>|[-=]+ *$)", re.MULTILINE)


def readable(markdown: str) -> str:
    """Roughly what a reader sees: enough to match by, never to show."""
    return _UNSPOKEN.sub("", markdown)


def literal(text: str) -> str:
    """Markdown that shows as the text does. Lines that read as a list are left to be one."""
    return body(_INLINE_MARKUP.sub(r"\\\g<0>", text))


def body(text: str) -> str:
    """Text whose links and emphasis still count, but none of whose lines can turn into a heading."""
    return _BLOCK_MARKUP.sub(r"\\", "\n".join(line.strip() for line in text.splitlines()))


def heading(text: str, level: int) -> str:
    return f"{'#' * level} {literal(' '.join(text.split()))}"
