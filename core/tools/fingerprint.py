"""A stable hash of JSON values."""

import hashlib
import json

from pydantic import JsonValue


def fingerprint(*parts: JsonValue) -> str:
    """Returns a hash that is the same for equal values in every process."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]
