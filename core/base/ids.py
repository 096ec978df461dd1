"""The ID types, and functions that make random IDs and stable hashes."""

import hashlib
import json
import secrets
from contextvars import ContextVar
from typing import NewType

from pydantic import JsonValue

# People read IDs aloud and retype them, so the alphabet has no characters that look alike.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12

TraceId = NewType("TraceId", str)
UserId = NewType("UserId", str)
ConversationId = NewType("ConversationId", str)


def new_id() -> str:
    base = len(_ALPHABET)
    number = secrets.randbelow(base**_LENGTH)  # One system call is quicker than one for each character.
    return "".join(_ALPHABET[number // base**place % base] for place in range(_LENGTH))


def id_from(seed: str) -> str:
    """Returns an ID in the same format as `new_id`, which is always the same for the same seed."""
    digest = hashlib.sha256(seed.encode(errors="replace")).digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:12])


def looks_like_id(word: str) -> bool:
    return len(word) == _LENGTH and set(word) <= set(_ALPHABET)


def fingerprint(*parts: JsonValue) -> str:
    """Returns a hash that is the same for equal values in every process."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


current_turn: ContextVar[str] = ContextVar("current_turn", default="")
"""The ID of the turn that the current asyncio task is running."""
