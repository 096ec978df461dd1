import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Customers' text, unable to send escape codes to the operator's terminal."""
    return _CONTROL.sub("\ufffd", text)
