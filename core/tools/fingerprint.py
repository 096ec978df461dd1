import hashlib
import json

from pydantic import JsonValue


def fingerprint(*parts: JsonValue) -> str:
    """The same for equal values, in every process."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]
