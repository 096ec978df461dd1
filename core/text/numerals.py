"""Converts numbers that are written out in Chinese or English into digits."""

import re
from decimal import Decimal

_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"〇": 0, "两": 2}
_DIGITS |= dict(zip("壹贰叁肆伍陆柒捌玖", range(1, 10), strict=True))
_SCALES = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000, "万": 10**4, "亿": 10**8}
_NUMERAL = "".join((*_DIGITS, *_SCALES))
_CHINESE = re.compile(f"(?:百分之)?([{_NUMERAL}]{{1,24}})(?:点([{''.join(_DIGITS)}]{{1,6}})(?![十刻分]))?")
_IDIOM = re.compile("十分(?!钟)|千万(?=[不别要记注])|万一|万分|一一|三三两两|一五一十|七七八八|百分之?百|万万")
_LONG_UNIT = "天(?!然)|日(?![常期])|年|周|个?(?:月|星期|礼拜|工作[日天]|小时|钟头)|分钟|秒|元|块钱|折|倍|公[斤里分]|岁"
_AFTER_ONE = re.compile(_LONG_UNIT)
_AFTER_ANY = re.compile(
    f"{_LONG_UNIT}|[个件次张份台盒瓶包双套位种款号点块毛角成斤克米升度人笔条只期]|[到至][{_NUMERAL}]"
)
_HALF = re.compile(f"半(?={_LONG_UNIT})")
_MIXED = re.compile(r"(?<![0-9.])[0-9]{1,4}(?:[万亿千百]零?[0-9]{1,4})+[千百]?(?![0-9.])")
_SCALED_DIGITS = re.compile(r"([0-9]{1,12}(?:\.[0-9]{1,6})?) ?(万|亿|千(?![克米瓦卡])|thousand\b|million\b)")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
_WORD_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_UNDER_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{'|'.join(_SMALL.split()[1:10])}))?|{_SMALL.replace(' ', '|')})\b"
)
_SCALE = rf"(?:{'|'.join(_WORD_SCALES)})\b"
_ENGLISH = re.compile(
    rf"\b(?:(?:{_UNDER_100} )?{_SCALE}(?: and(?= {_UNDER_100}))? ?){{1,6}}(?:{_UNDER_100})?|\b{_UNDER_100}", re.A
)
_ENGLISH_UNIT = re.compile(r"[ -](?:business |working )?(?:day|week|month|year|hour|minute|dollar|yuan|percent|kg)")


def in_digits(text: str, *, eager: bool) -> str:
    """Converts the numbers in Simplified lower-case text. Unless `eager` is set, 一下 and "one moment" stay words."""

    def chinese(match: re.Match[str]) -> str:
        written, unit = match[1], _AFTER_ONE if match[1] == "一" else _AFTER_ANY
        is_figure = len(match[0]) > 1 or unit.match(match.string, match.end())
        if not (eager or is_figure):
            return match[0]
        return f" {_chinese_value(written)}{f'.{_digit_string(match[2])}' if match[2] else ''} "

    def english(match: re.Match[str]) -> str:
        is_figure = match[0] != "one" or _ENGLISH_UNIT.match(match.string, match.end())
        return f" {_english_value(match[0])} " if eager or is_figure else match[0]

    text = _MIXED.sub(lambda match: f"{_scaled_value(match[0])} ", text)
    text = _SCALED_DIGITS.sub(lambda m: f"{Decimal(m[1]) * (_SCALES | _WORD_SCALES)[m[2]]:f} ", text)
    text = _HALF.sub(" 0.5 ", _IDIOM.sub(" ", text))
    return _ENGLISH.sub(english, _CHINESE.sub(chinese, text))


def _digit_string(written: str) -> str:
    return "".join(str(_DIGITS[character]) for character in written)


def _chinese_value(written: str) -> str:
    if not _SCALES.keys() & set(written):
        digits = _digit_string(written)
        return " ".join(digits) if len(digits) == 2 else digits  # 两三天 is a range, while 一三五七 is a code.
    return str(_scaled_value(written))


def _scaled_value(written: str) -> int:
    """Reads a number with Chinese scales, whose digits may be Arabic as in 1万2000."""
    total, pending, scale = 0, 0, 1
    for part in re.findall(r"[0-9]+|.", written):
        if part not in _SCALES:
            pending = _DIGITS[part] if part in _DIGITS else int(part)
        elif (scale := _SCALES[part]) >= 10**4:
            higher, lower = divmod(total, scale * 10**4)
            total, pending = higher * scale * 10**4 + ((lower + pending) or 1) * scale, 0
        else:
            total, pending = total + (pending or 1) * scale, 0
    clipped = len(written) > 1 and written[-2] in _SCALES  # 三百五 is 350
    return total + pending * (scale // 10 if clipped else 1)


def _english_value(written: str) -> int:
    total, pending = 0, 0
    for word in re.split("[ -]", written):
        if (scale := _WORD_SCALES.get(word, 0)) >= 1000:
            total, pending = total + (pending or 1) * scale, 0
        elif scale:
            pending = (pending or 1) * scale
        else:
            pending += _WORDS.get(word, 0)
    return total + pending
