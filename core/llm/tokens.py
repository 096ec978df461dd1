"""Estimates sizes in tokens. Providers count differently, so a short word or a Chinese character counts as one."""

import re

_TOKEN = re.compile(r"[A-Za-z]{1,6}|[0-9]{1,2}|[!-/:-@\[-`{-~]{1,2}|\n+|\S")
_GAP = " … "


def tokens_in(text: str) -> int:
    return len(_TOKEN.findall(text))


def shortened(text: str, most: int) -> str:
    """Cuts the text to at most `most` tokens. It removes the middle, since people put the point first or last."""
    if tokens_in(text) <= most:
        return text
    found, half = list(_TOKEN.finditer(text)), (most - 1) // 2
    return f"{text[: found[half - 1].end()]}{_GAP}{text[found[-half].start() :]}" if half > 0 else ""


def one_line(text: str, most: int) -> str:
    return shortened(" ".join(text.split()), most)
