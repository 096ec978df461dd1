"""Validation of the URLs in settings."""

from pydantic import HttpUrl, ValidationError


def is_web_address(written: str) -> bool:
    try:
        HttpUrl(written)
    except ValidationError:
        return False
    return written.startswith(("http://", "https://"))  # Pydantic alone would also accept `http:host`.
