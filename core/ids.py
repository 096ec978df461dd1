import hashlib
import secrets
from typing import NewType

TraceId = NewType("TraceId", str)
UserId = NewType("UserId", str)
ConversationId = NewType("ConversationId", str)

# People read IDs aloud and retype them, so nothing here looks like anything else.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12


def new_id() -> str:
    base = len(_ALPHABET)
    number = secrets.randbelow(base**_LENGTH)  # one call to the system, rather than one a character
    return "".join(_ALPHABET[number // base**place % base] for place in range(_LENGTH))


def id_from(seed: str) -> str:
    """Like a new one, but the same for the same seed."""
    digest = hashlib.sha256(seed.encode(errors="replace")).digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:12])
