"""Converts between plain text and Markdown."""

import re

_SYNTAX = re.compile(r"\]\([^)\n]*\)|!?\[|^[ |:-]*-[ |:-]*$|[*`\\]+|^ *(?:[-+>#]+ )+", re.MULTILINE)
_INLINE_MARKUP = re.compile(r"[*`\[]|\\(?=\W)|<(?=[A-Za-z/!?])|(?<!\w)_|~(?=~)")
_BLOCK_MARKUP = re.compile(r"^(?=#{1,6}(?: |$)|>|[-=]+ *$)", re.MULTILINE)


def readable(markdown: str) -> str:
    """Strips most Markdown syntax. The result is good enough for matching, but not for display."""
    return _SYNTAX.sub("", markdown)


def literal(text: str) -> str:
    """Escapes text so that it shows literally in Markdown. Lines that look like a list remain a list."""
    return body(_INLINE_MARKUP.sub(r"\\\g<0>", text))


def body(text: str) -> str:
    """Escapes lines that would become headings or quotes, and keeps links and emphasis."""
    return _BLOCK_MARKUP.sub(r"\\", "\n".join(line.strip() for line in text.splitlines()))


def heading(text: str, level: int) -> str:
    return f"{'#' * level} {literal(' '.join(text.split()))}"


def link(text: str, address: str) -> str:
    """Returns a link, or only the text if the address would lead nowhere from a chat."""
    if not address.startswith(("http://", "https://", "mailto:", "tel:")):
        return literal(text)
    target = address.replace(" ", "%20").replace("(", "%28").replace(")", "%29")
    return target if text.strip() == address else f"[{literal(' '.join(text.split()))}]({target})"
