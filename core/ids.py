"""The ID types, and functions that make IDs."""

import hashlib
import secrets
from typing import NewType

TraceId = NewType("TraceId", str)
UserId = NewType("UserId", str)
ConversationId = NewType("ConversationId", str)

# People read IDs aloud and retype them, so the alphabet has no characters that look alike.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12


def new_id() -> str:
    base = len(_ALPHABET)
    number = secrets.randbelow(base**_LENGTH)  # One system call is quicker than one for each character.
    return "".join(_ALPHABET[number // base**place % base] for place in range(_LENGTH))


def id_from(seed: str) -> str:
    """Returns an ID in the same format as `new_id`, which is always the same for the same seed."""
    digest = hashlib.sha256(seed.encode(errors="replace")).digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:12])
