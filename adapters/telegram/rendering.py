"""Renders a reply as `sendMessage` calls. Styles are sent as entities, so no text can be mistaken for markup."""

from collections.abc import Sequence
from typing import Any

from adapters.channel import Part
from adapters.markup.markdown import from_markdown, sources_line
from adapters.markup.styled import Style, Styled, joined, shortened, split
from core.base.messages import Button, Outbound

MAX_UNITS = 4096
MAX_ENTITIES = 100
MAX_URL_CHARACTERS = 8000
MAX_CALLBACK_BYTES = 64
_ROW_WIDTH = 30
_ENTITY_TYPES: dict[Style, str] = {
    "bold": "bold",
    "italic": "italic",
    "struck": "strikethrough",
    "code": "code",
    "link": "text_link",
    "listing": "pre",
    "quote": "blockquote",
    "folded": "expandable_blockquote",
}


def render(message: Outbound) -> list[Part]:
    sections = (
        from_markdown(message.text),
        from_markdown(message.details or "").without("quote").marked("folded"),  # Telegram can't nest quotes.
        sources_line(message.sources_label, message.shown_sources),
        Styled(message.footer).marked("italic"),
    )
    pieces = split(joined("\n\n", sections), MAX_UNITS, _fits) or [Styled("…")]
    parts: list[Part] = [{"text": piece.text, "entities": _entities(piece)} for piece in pieces]
    if message.buttons:
        parts[-1]["reply_markup"] = {"inline_keyboard": _keyboard(message.buttons)}
    return parts


def _utf16_units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _fits(piece: Styled) -> bool:
    return (
        _utf16_units(piece.text) <= MAX_UNITS
        and len(piece.marks) <= MAX_ENTITIES
        and sum(len(mark.url) for mark in piece.marks) <= MAX_URL_CHARACTERS
    )


def _entities(piece: Styled) -> list[dict[str, Any]]:
    return [
        {
            "type": _ENTITY_TYPES[mark.style],
            "offset": _utf16_units(piece.text[: mark.start]),
            "length": _utf16_units(piece.text[mark.start : mark.end]),
            **({"url": mark.url} if mark.url else {}),
        }
        for mark in piece.marks
    ]


def _keyboard(buttons: Sequence[Button]) -> list[list[dict[str, str]]]:
    """Puts the buttons in one row if every label fits that way on a phone, and otherwise one per row."""
    for button in buttons:
        if not 1 <= len(button.id.encode()) <= MAX_CALLBACK_BYTES:
            raise ValueError(f"A button's ID must be 1 to {MAX_CALLBACK_BYTES} bytes: {button.id!r}")
    keys = [{"text": shortened(button.label, 64), "callback_data": button.id} for button in buttons]
    widest = max(len(button.label.encode()) for button in buttons)
    return [keys] if (widest + 2) * len(keys) <= _ROW_WIDTH else [[key] for key in keys]
