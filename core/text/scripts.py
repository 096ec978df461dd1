"""Converts between Simplified and Traditional characters."""

import re
from collections.abc import Iterable
from functools import cache

from opencc import OpenCC

HAN = "\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0002ffff"

# Code, link targets, addresses and 台 are never converted.
_KEPT = r"```.*?```|`[^`\n]+`|\]\([^)\s]+\)|https?://[^\s，。；！？、）]+|[A-Za-z0-9.+-]+@[A-Za-z0-9.-]+|台"
# `s2tw` mistakes these surnames for common words, and would turn 余先生 into 餘先生.
_TITLED_NAME = r"[余于范郁岳谷涂游朱沈姜](?=先生|小姐|女士|太太|老师|经理)"


@cache
def _converter(table: str) -> OpenCC:
    return OpenCC(table)


def to_simplified(text: str) -> str:
    return text if text.isascii() else str(_converter("t2s").convert(text))


def to_traditional(text: str) -> str:
    """Converts characters but not vocabulary, since OpenCC's phrase tables would turn 退货程序 into 退貨程式."""
    return text if text.isascii() else str(_converter("s2tw").convert(text))


def change_script(text: str, *, traditional: bool, names: Iterable[str] = ()) -> str:
    """Rewrites a passage for a reader of the other script, leaving links, code and names as they are."""
    convert = to_traditional if traditional else to_simplified
    kept = "|".join([*map(re.escape, sorted(filter(None, names), key=len, reverse=True)), _KEPT, _TITLED_NAME])
    pieces = re.split(f"({kept})", text, flags=re.DOTALL)
    return "".join(piece if index % 2 else convert(piece) for index, piece in enumerate(pieces))
