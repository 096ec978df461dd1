import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Replaces control characters, so that customers' text can't send escape codes to the terminal."""
    return _CONTROL.sub("\ufffd", text)
