"""Parses what a message says about the rows of a list: words, positions, "all", "except", "the cheaper one".

The patterns here are closed sets of grammar words. All other words are only compared with those of the rows.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from core.text.numerals import in_digits
from core.text.scripts import HAN
from core.text.words import chinese_words, stem

_GRAMMAR = frozenset(
    """a about all also am an and any are as at be both but by can could did do for from get got had has have i if in
    instead is it its just like me my need no not of ok okay on one ones only or our please so thank thanks that the
    their them then these they this those to too up us use want was we were will with would yes you your
    的 个 要 和 跟 退 换 买""".split()  # noqa: SIM905
)
_TOKEN = re.compile(rf"\d+(?:\.\d+)?|[a-z]+(?:'[a-z]+)?|[{HAN}]+|[,;.!?()。、\n]")
_HAN = re.compile(f"[{HAN}]")
_LONGEST_CHINESE_WORD, _SHORTEST_ID = 4, 3

_TO_SENTENCE_END = r"(?:(?! (?:and )?(?:i|refund|please)\b)[^.;!?。\n])*"
_TO_CLAUSE_END = r"(?:(?! (?:but|just|only|and (?!the\b)))[^,.;!?。\n])*"
_EXCLUDED = (
    rf"\b(?:except|excluding|apart from|other than|besides|(?:(?<=all )|(?<=everything )|(?<=of them ))but)\b"
    rf"{_TO_SENTENCE_END}"
    rf"|\b(?:instead of|rather than|without|not(?! (?:want|need|like)))\b{_TO_CLAUSE_END}"
    r"|除了?[^,。都其]+|不是[^,。是]+|不要(?!了)[^,。]+"
)
_LEFT_OUT = (
    rf"|\b(?:keep(?:ing)?|remove|drop|skip|leave(?: out)?|take off|don'?t (?!want|need|like)\w+)(?= (?:the|my)\b)"
    rf"{_TO_CLAUSE_END}|[^,。]+(?:留着|留下|不退|不换)|(?:保留|去掉)[^,。]+"
)
_ALL = re.compile(r"(?<!that's )(?<!thats )(?<!that is )(?<!at )\b(?:all|both|every(?:thing)?|each)\b|全部|所有|都")
_PAIR = re.compile(r"\b(?:two|2) [a-z]|两[个件台单]")
_ONLY = re.compile(r"\b(?:only|just)\b|只|就[退换要]|净系")
_ALSO = re.compile(r"\b(?:too|also|as well|add|plus|include)\b|^and\b|也|还有|再?加上?|同埋")
_OTHER = re.compile(r"\b(?:other|another|different)\b(?! than)|另一|另外[一那]")
_CHEAPEST = re.compile(
    r"\b(?:cheapest|the cheaper|cheaper one|(?:the less|least) expensive|less expensive one|lowest.price)"
    r"|最便宜|便宜一?点?[的那嗰]|平啲"
)
_DEAREST = re.compile(
    r"\b(?:(?:most|the more|is more) expensive|more expensive one|pricier|priciest|dearer|dearest|highest.price)"
    r"|最贵|贵一?点?[的那嗰]|贵啲"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_ORDINAL = re.compile(
    rf"(?:^|\bthe |\band |, )(?P<word>{'|'.join(_ORDINALS)}|last|\d\d?(?:st|nd|rd|th))\b"
    r"(?!, i\b| (?:of all|i|time|week|month|name|four))(?: (?P<count>two|three|[23])\b)?"
    r"|第(?P<chinese>[一二三四五六七八九十\d]{1,3})|(?P<final>最后)|前(?P<leading>[两三23])"
)
_RANGE = re.compile(r"(?<![\d.])(\d\d?) ?(?:-|to|through|到|至) ?(\d\d?)(?![\d.]\d|\d)")
_NUMBERS_A_ROW = frozenset({"option", "options", "number", "numbers", "no", "item", "items", "choice", "选"})


@dataclass(frozen=True)
class RowWords:
    """A folded message, split by what it says about a list."""

    wanted: str
    """The message without its exclusions."""
    unwanted: str

    @classmethod
    def of(cls, folded: str, *, several: bool) -> "RowWords":
        """Where rows are collected, "keep the kettle" leaves one out. Of a single row, it would describe it."""
        excluded = re.compile(_EXCLUDED + _LEFT_OUT * several)
        return cls(excluded.sub(", ", folded), ", ".join(match[0] for match in excluded.finditer(folded)))

    def means_all(self, count: int) -> bool:
        return bool(_ALL.search(self.wanted) or (count == 2 and _PAIR.search(self.wanted)))

    @property
    def means_only(self) -> bool:
        return bool(_ONLY.search(self.wanted))

    @property
    def means_also(self) -> bool:
        return bool(_ALSO.search(self.wanted))

    @property
    def means_other(self) -> bool:
        return bool(_OTHER.search(self.wanted))

    @property
    def price_order(self) -> int:
        """1 for the cheapest, -1 for the dearest, and 0 if the message says neither or both."""
        return bool(_CHEAPEST.search(self.wanted)) - bool(_DEAREST.search(self.wanted))


def tokens_of(folded: str) -> list[str]:
    """Returns the words, numbers and punctuation marks. "8gb" and "t-shirt" are two tokens each."""
    found: list[str] = []
    for token in _TOKEN.findall(folded):
        found += [word for word, _ in chinese_words(token)] if _HAN.match(token) else [token.partition("'")[0]]
    return found


def is_content(token: str) -> bool:
    return token[:1].isalnum() and token not in _GRAMMAR


def term_of(token: str) -> str:
    return stem(re.sub("lves$", "lf", token)) if token.isascii() else token


def terms_in(folded: str, *, small_numbers: bool = True) -> frozenset[str]:
    """Returns the words, and each pair of neighbours joined, so that "smartwatch" meets "Smart Watch"."""
    tokens = tokens_of(folded)
    words = [each for each in tokens if is_content(each)]
    words = [each for each in words if small_numbers or not each.isdigit() or len(each) >= _SHORTEST_ID]
    pairs = [
        one + " " * (one[0].isdigit() and other[0].isdigit()) + other
        for one, other in pairwise(tokens)
        if one[0].isalnum() and other[0].isalnum() and (is_content(one) or is_content(other))
    ]
    return frozenset(map(term_of, [*words, *pairs]))


@lru_cache(maxsize=4096)
def terms_of_row(folded: str) -> frozenset[str]:
    """Returns the terms that name a row. "Not waterproof" has none, and any part of a Chinese name is one."""
    folded = re.sub(r"\b(?:not|no|non)[ -][a-z][a-z ]*", ",", folded)
    parts = (
        run[start : start + length]
        for run in re.findall(f"[{HAN}]+", folded)
        for start in range(len(run))
        for length in range(2, _LONGEST_CHINESE_WORD + 1)
    )
    return terms_in(folded) | {*parts, *re.findall(f"[{HAN}](?![{HAN}])", folded)}


def positions_in(folded: str, count: int, row_terms: Collection[str]) -> list[int]:
    """Returns the positions from 1 to `count` that the text gives. The numbers in "size 8" and "2 lamps" are none."""
    folded = _RANGE.sub(lambda span: ",".join(map(str, range(int(span[1]), int(span[2]) + 1))) or span[0], folded)
    found = list(_ordinals(folded, count))
    tokens = ["", *tokens_of(_ORDINAL.sub(",", folded)), ""]
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        describes = not before.isdigit() and term_of(before) in row_terms
        counts = before in ("all", "both", "those", "these", "i") or (is_content(after) and not after.isdigit())
        if token.isdigit() and (before in _NUMBERS_A_ROW or not (describes or (counts and after != "号"))):
            found.append(int(token))
    return [position for position in dict.fromkeys(found) if 1 <= position <= count]


def _ordinals(folded: str, count: int) -> Iterator[int]:
    def number(written: str) -> int:
        return int(re.sub(r"\D", "", in_digits(written, eager=True)) or 0)

    for match in _ORDINAL.finditer(folded):
        word, run = match["word"], number(match["count"] or match["leading"] or "1")
        if word == "last" or match["final"]:
            yield from range(count - run + 1, count + 1)
        elif word == "first" or match["leading"]:
            yield from range(1, run + 1)
        else:
            yield _ORDINALS.index(word) + 1 if word in _ORDINALS else number(word or match["chinese"])
