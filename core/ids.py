import secrets
from typing import NewType

TraceId = NewType("TraceId", str)
UserId = NewType("UserId", str)
ConversationId = NewType("ConversationId", str)

# People read IDs aloud and retype them, so nothing here looks like anything else.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(12))
