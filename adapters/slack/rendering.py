"""Renders a reply as `chat.postMessage` calls.

The body is sent as rich text, where styles are fields. In mrkdwn a customer's `*` can't be escaped, and bold fails
between Chinese characters.
"""

import html
import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from adapters.channel import Part
from adapters.markup.markdown import from_markdown, sources_line
from adapters.markup.styled import Style, Styled, joined, shortened, split
from core.base.messages import Button, Outbound

Block = dict[str, Any]
Run = tuple[str, dict[Style, str]]

MAX_TEXT = 3000
MAX_BODY_JSON = 8000
MAX_FOOTER = 900
MAX_LABEL = 75
MAX_BUTTONS_IN_BLOCK = 25
_STYLES: dict[Style, str] = {"bold": "bold", "italic": "italic", "struck": "strike", "code": "code"}
_BARE_URL = re.compile(r"(https?://[\w.~:/?#@!$&*+,;=%-]*[\w/=#&%-])", re.ASCII)


def render(message: Outbound) -> list[Part]:
    more = [message.more] if message.details and message.more else []
    sections = (
        from_markdown(message.text),
        from_markdown("" if more else message.details or "").marked("quote"),
        sources_line(message.sources_label, message.shown_sources),
    )
    pieces = split(joined("\n\n", sections), MAX_TEXT, _fits) or [Styled("…")]
    parts: list[Part] = [{"text": _escaped(piece.text), "blocks": [_rich_text(piece)]} for piece in pieces]
    parts[-1]["blocks"] += _actions([*message.buttons, *more])
    if footer := message.footer[-MAX_FOOTER:]:
        parts[-1]["text"] += "\n\n" + _escaped(footer)
        parts[-1]["blocks"].append({"type": "context", "elements": [_plain_text(footer)]})
    if message.loud:
        parts[-1]["reply_broadcast"] = True
    return parts


def _escaped(text: str) -> str:
    """Escapes the `text` field that notifications show, where `<!channel>` would notify everyone."""
    return html.escape(text, quote=False)


def _fits(piece: Styled) -> bool:
    blocks = json.dumps(_rich_text(piece), ensure_ascii=False)
    return len(_escaped(piece.text)) <= MAX_TEXT and len(blocks) <= MAX_BODY_JSON


def _rich_text(piece: Styled) -> Block:
    groups = ((container, list(runs)) for container, runs in groupby(piece.runs(), _container))
    containers = [
        {"type": container, "elements": [element for run in runs for element in _elements(*run)]}
        for container, runs in groups
        if any(text.strip() for text, _ in runs)  # Slack already puts space between containers.
    ]
    return {"type": "rich_text", "elements": containers}


def _container(run: Run) -> str:
    _, styles = run
    if "listing" in styles:
        return "rich_text_preformatted"
    return "rich_text_quote" if "quote" in styles else "rich_text_section"


def _elements(text: str, styles: dict[Style, str]) -> Iterator[Block]:
    flags = {name: True for style, name in _STYLES.items() if style in styles}
    look = {"style": flags} if flags else {}
    if "link" in styles:
        yield {"type": "link", "url": styles["link"], "text": text, **look}
    elif "code" in styles or "listing" in styles:
        yield {"type": "text", "text": text, **look}
    else:
        for stretch in filter(None, _BARE_URL.split(text)):  # Rich text does not turn URLs into links by itself.
            kind = {"type": "link", "url": stretch} if _BARE_URL.fullmatch(stretch) else {"type": "text"}
            yield {**kind, "text": stretch, **look}


def _actions(buttons: Sequence[Button]) -> list[Block]:
    elements = [
        {"type": "button", "action_id": f"press-{n}", "value": b.id, "text": _plain_text(shortened(b.label, MAX_LABEL))}
        for n, b in enumerate(buttons)
    ]
    starts = range(0, len(elements), MAX_BUTTONS_IN_BLOCK)
    return [{"type": "actions", "elements": elements[start : start + MAX_BUTTONS_IN_BLOCK]} for start in starts]


def _plain_text(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}
