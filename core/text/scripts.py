"""Converts between Simplified and Traditional characters."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from opencc import OpenCC

HAN = "\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0002ffff"

# Code, link targets, addresses and 台 are never converted.
_KEPT = r"```.*?```|`[^`\n]+`|\]\([^)\s]+\)|https?://[^\s，。；！？、）]+|[A-Za-z0-9.+-]+@[A-Za-z0-9.-]+|台"
# `s2tw` mistakes these surnames for common words, and would turn 余先生 into 餘先生.
_SURNAME = "[余于范郁岳谷涂游朱沈姜]"
_TITLED_NAME = rf"{_SURNAME}(?=先生|小姐|女士|太太|老师|经理|师傅|医生|律师)"
_PLACE_OF_A_NAME = re.compile(
    rf"(?<![^是叫找系人长师理员和或与由：:、\s]){_SURNAME}[{HAN}]{{1,2}}(?=[和或与]|[^{HAN}]|$)"
)

# PDFs often hold a radical in place of the character that it looks like. NFKC leaves these as they are.
_RADICALS = (
    "⺁厂⺅亻⺉刂⺊卜⺌小⺎兀⺐尢⺒巳⺓幺⺕彐⺖忄⺘扌⺛旡⺜日⺝月⺞歺⺟母⺠民⺡氵⺣灬⺧牛⺨犭⺩王⺪疋⺫目⺬示⺭礻⺮竹⺰纟⺶羊"
    "⺼肉⺾艹⻁虎⻂衤⻃覀⻄西⻅见⻆角⻈讠⻉贝⻊足⻋车⻌辶⻐钅⻑長⻒镸⻓长⻔门⻖阝⻗雨⻘青⻙韦⻚页⻛风⻜飞⻝食⻟飠⻠饣⻡首"
    "⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻱龜⻲亀⻳龟"
)
_USUAL = dict(zip(_RADICALS[::2], _RADICALS[1::2], strict=True))
_LOOK_ALIKE = re.compile("[\u2e80-\u2fd5\uf900-\ufb06]")  # radicals, duplicate ideographs and Latin ligatures


def with_usual_characters(text: str) -> str:
    return _LOOK_ALIKE.sub(lambda found: _USUAL.get(found[0]) or unicodedata.normalize("NFKC", found[0]), text)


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
    convert = _passage_to_traditional if traditional else to_simplified
    kept = "|".join([*map(re.escape, sorted(filter(None, names), key=len, reverse=True)), _KEPT, _TITLED_NAME])
    pieces = re.split(f"({kept})", text, flags=re.DOTALL)
    return "".join(piece if index % 2 else convert(piece) for index, piece in enumerate(pieces))


def _passage_to_traditional(text: str) -> str:
    """Converts word by word, since OpenCC alone takes 被发送 for 被发, "loose hair", and 送. Surnames stay."""
    if text.isascii():
        return text
    import rjieba  # Its dictionary takes a moment to load, which an English desk need not spend.

    runs = groupby(rjieba.cut(text, False), lambda word: len(word) > 1)
    pieces = (piece for is_long, words in runs for piece in (words if is_long else ["".join(words)]))
    converted = list("".join(map(to_traditional, pieces)))
    for name in _PLACE_OF_A_NAME.finditer(text) if len(converted) == len(text) else ():
        (word, tag), *rest = rjieba.tag(name[0], False)
        # A name is no word of the dictionary, though it may start like a number of things, as 余家 does.
        if len(word) == 1 or tag.startswith("nr") or (rest and tag == "m"):
            converted[name.start()] = name[0][0]
    return "".join(converted)
