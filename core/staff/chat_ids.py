"""Validates the IDs of staff chats.

A chat's name is not enough: a platform may accept it for posting, but reports staff's replies only by ID.
"""

import re

_SHAPES = {"slack": r"[CG][^\s#/]+", "telegram": r"-[0-9]+"}
HOW_TO_WRITE = {
    "slack": "Write the channel's ID, as C0123456789: it is at the foot of the channel's details.",
    "telegram": "Write the group's ID with its minus sign, as -1001234567890.",
}


def is_chat_id(platform: str, written: str) -> bool:
    return re.fullmatch(_SHAPES[platform], written) is not None
