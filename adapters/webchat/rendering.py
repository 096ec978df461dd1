"""Renders messages for the page's script. Only `html` and `details` are markup, and the rest is shown as text."""

import re
from collections.abc import Iterator
from html import escape

from markdown_it.token import Token

from adapters.markup.markdown import markdown_parser
from adapters.store.repositories.files import stored_id
from core.base.messages import Attachment, Inbound, Outbound

_SAFE_LINK = re.compile(r"https?://|mailto:|tel:", re.IGNORECASE)
_BARE_LINK = re.compile(r"(https?://[A-Za-z0-9._~:/?#@!$&+=%-]*[A-Za-z0-9/=])")


def for_page(message: Inbound | Outbound) -> dict[str, object]:
    if isinstance(message, Inbound):
        text = "" if message.command else message.text  # A start token must not be shown.
        text = text or " ".join(file.name for file in message.attachments)
        picture = _picture(next(iter(message.attachments), None))
        return {"by": "visitor", "id": message.message_id, "text": text, "press": message.press, "picture": picture}
    return {
        "by": "desk",
        "html": _file_link(message.file) if message.file else as_html(message.text),
        "details": as_html(message.details or ""),
        "more": message.more.label if message.more else "",
        "sources": [source.title for source in message.shown_sources],
        "source_urls": [source.url if _SAFE_LINK.match(source.url) else "" for source in message.shown_sources],
        "sources_label": message.sources_label,
        "footer": message.footer,
        "buttons": [button.model_dump() for button in message.buttons],
        "is_one_choice": message.asks_consent,
        "picture": _picture(message.file),
    }


def as_html(markdown: str) -> str:
    """Renders Markdown as safe HTML. Raw HTML is escaped, attributes are built here, and an image becomes a link."""
    return "".join(_rendered(markdown_parser().parse(markdown)))


def _picture(file: Attachment | None) -> str:
    return f"chat/files/{stored_id(file)}" if file and file.kind == "picture" else ""


def _file_link(file: Attachment) -> str:
    return f'<p><a href="chat/files/{escape(stored_id(file))}" download>{escape(file.file_name)}</a></p>'


def _anchor(target: object) -> str:
    if not _SAFE_LINK.match(str(target)):
        return "<a>"
    return f'<a href="{escape(str(target))}" target="_blank" rel="noopener noreferrer">'


def _linked(text: str) -> str:
    pieces = enumerate(_BARE_LINK.split(text))
    return "".join(f"{_anchor(piece)}{escape(piece)}</a>" if index % 2 else escape(piece) for index, piece in pieces)


def _rendered(tokens: list[Token]) -> Iterator[str]:
    in_link = False
    for token in tokens:
        in_link = token.nesting > 0 if token.tag == "a" else in_link
        if token.type == "inline":
            yield from _rendered(token.children or [])
        elif token.type == "text":
            yield escape(token.content) if in_link else _linked(token.content)
        elif not token.hidden:
            yield _element(token)


def _element(token: Token) -> str:
    match token.type:
        case "link_open":
            return _anchor(token.attrs["href"])
        case "image":
            return f"{_anchor(token.attrs['src'])}{escape(token.content or str(token.attrs['src']))}</a>"
        case "code_inline":
            return f"<code>{escape(token.content)}</code>"
        case "fence" | "code_block":
            return f"<pre><code>{escape(token.content)}</code></pre>"
        case "ordered_list_open":
            return f'<ol start="{int(token.attrs.get("start", 1))}">'
    tag = "h2" if token.type.startswith("heading") else token.tag  # Only the page's own title is an h1.
    return f"</{tag}>" if token.nesting < 0 else f"<{tag}>"
