"""Extracts the text and the attachments of a Telegram message."""

import re
from typing import Any

from adapters.telegram.updates import Message
from core.base.messages import Attachment

_FILE_KINDS = {
    "photo": "picture",
    "animation": "video",  # This must come before `document`, which an animation also sets.
    "video": "video",
    "video_note": "video",
    "voice": "voice",
    "audio": "voice",
    "sticker": "sticker",
    "document": "file",
}
_SERVICE_FIELD = re.compile(
    r"(new|left|delete)_chat_|migrate_|video_chat_|pinned_message|write_access_allowed|connected_website|boost_added"
    r"|.*_(created|edited|closed|reopened|hidden|unhidden|changed|set|payment)$"
)
_WORDED_FIELDS = ("summary", "text", "alternative_text", "expression", "blocks", "items", "cells", "caption", "credit")
_LINE_FIELDS = ("blocks", "items", "cells")


def is_service(message: Message) -> bool:
    """Returns whether this is one of Telegram's own notices, such as that someone joined or a topic was closed."""
    return not words(message) and any(map(_SERVICE_FIELD.match, message.model_extra or ()))


def words(message: Message) -> str:
    text = message.text or message.caption or _rich_words(message.rich_message)
    return text.encode(errors="replace").decode().strip()  # A lone surrogate can't be stored, so it is replaced.


def attachments(message: Message) -> tuple[Attachment, ...]:
    fields = message.model_extra or {}
    for field, kind in _FILE_KINDS.items():
        if found := fields.get(field):
            file = found[-1] if isinstance(found, list) else found  # The last of a photo's sizes is the largest.
            described = {"reference": file.get("file_id", ""), "name": file.get("file_name", "")}
            # A screenshot that is sent without compression arrives as a document.
            is_picture = kind == "file" and file.get("mime_type", "").startswith("image/")
            more = {"seconds": file.get("duration", 0), "kind": "picture" if is_picture else kind}
            return (Attachment.model_validate(described | more),)
    return () if words(message) else (Attachment(kind="other"),)


def _rich_words(node: Any, gap: str = "") -> str:
    """Extracts the text of a rich message. It goes by field names, not block types, so new types are read too."""
    if isinstance(node, list):
        pieces = (_rich_words(child, " " if gap else "") for child in node)
    elif isinstance(node, dict):
        pieces = (_rich_words(node.get(field), "\n" if field in _LINE_FIELDS else "") for field in _WORDED_FIELDS)
        gap = "\n"
    else:
        return node if isinstance(node, str) else ""
    return gap.join(filter(None, pieces))
