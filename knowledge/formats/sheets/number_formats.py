"""Shows a cell's value as Excel does, by its number format (ECMA-376, part 1, 18.8.31)."""

import calendar
import operator
import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|G/通用格式|AM/PM|A/P|上午/下午|E[+-]|y+|m+|d+|h+|s+|a{3,4}|e+|.',
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[\d.]+)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|a{3,4}|e+|\[(?:h+|m+|s+)\]")
_GENERAL = ("general", "g/通用格式", "@")
_HALF_DAYS = ("am/pm", "a/p", "上午/下午")
_DIGITS = ("0", "#", "?")

# Excel shows 14 and 22 in the order of the reader's country. Year first can't be misread.
_BUILT_IN = {
    **dict(enumerate(("General", "0", "0.00", "#,##0", "#,##0.00"))),
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss",
    49: "@",
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00"),
    **dict.fromkeys((27, 36, 50, 52, 57), "yyyy年m月"),
    **dict.fromkeys((28, 29, 51, 53, 54, 58), "m月d日"),
    **dict.fromkeys((32, 34, 55), "h:mm"),
    **dict.fromkeys((33, 35, 56), "h:mm:ss"),
    30: "yyyy-mm-dd",
    31: "yyyy年m月d日",
}


def built_in_format(number: int) -> str:
    return _BUILT_IN.get(number, "General")


def displayed(value: str | float, code: str, *, from_1904: bool = False) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections = _sections(code)
    if isinstance(value, str):
        for_text = sections[3:4] or [section for section in sections[-1:] if "@" in section]
        return _filled(for_text[0], value) if for_text and value else value
    tokens, needs_sign = _section_for(value, sections)
    lowered = [token.lower() for token in tokens]
    if any(map(_DATE_PART.fullmatch, lowered)):
        return _date(value, tokens, from_1904) if 0 <= value < 2_950_000 else _general(value)
    if "e+" in lowered or "e-" in lowered:
        return _general(value)
    is_fraction = "/" in tokens and "?" in tokens
    text = _fraction(abs(value), tokens) if is_fraction else _number(abs(value), tokens)
    return "-" * (needs_sign and value < 0) + " ".join(text.split())


@lru_cache(maxsize=512)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section_for(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """Returns the section that applies, and whether a minus sign must be added to what it shows."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        met = (not found or _COMPARE[found[1]](value, float(found[2])) for found in conditions)
        return next((section for section, is_met in zip(sections, met, strict=True) if is_met), ["General"]), True
    numeric = [section for section in sections[:3] if "@" not in section or section is sections[0]]
    at = 1 if value < 0 else 2 if value == 0 else 0
    return (numeric[at], False) if at < len(numeric) else (numeric[0], True)


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]  # a currency, before its locale
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": "", "[": ""}.get(token[0], token)


def _filled(tokens: Sequence[str], text: str) -> str:
    return "".join(text if token.lower() in _GENERAL else _literal(token) for token in tokens)


def _general(value: float) -> str:
    return str(int(value)) if value == int(value) else f"{Decimal(f'{value:.11g}'):f}"


def _number(value: float, tokens: Sequence[str]) -> str:
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return _filled(tokens, _general(value))
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole, decimals = [at for at in places if at < point], [at for at in places if at > point]
    commas = [at for at, token in enumerate(tokens) if token == "," and at > places[0]]
    scale = 2 * tokens.count("%") - 3 * sum(at > places[-1] for at in commas)
    exact = Decimal(f"{value:.15g}").scaleb(scale)
    rounded = exact.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP, Context(prec=400))
    before, _, after = f"{rounded:f}".partition(".")
    before = before.lstrip("0").zfill(sum(tokens[at] == "0" for at in whole))
    after = after.rstrip("0").ljust(sum(tokens[at] == "0" for at in decimals), "0")
    shown = ["" if at in places or at in commas else _literal(token) for at, token in enumerate(tokens)]
    if before and any(at < places[-1] for at in commas):
        before = f"{int(before):,}"
    # Digits fill their places from the right, since text may stand between them, as in 000-0000.
    for at in reversed(whole[1:]):
        before, shown[at] = before[:-1], before[-1:]
    for at, digit in zip(decimals, after, strict=False):
        shown[at] = digit
    if point < len(tokens) and not after:
        shown[point] = ""
    first = whole[0] if whole else point
    shown[first] = before + shown[first]
    return "".join(shown)


def _fraction(value: float, tokens: Sequence[str]) -> str:
    below = "".join(token for token in tokens[tokens.index("/") + 1 :] if token == "?" or token.isdigit())
    whole, part = divmod(Fraction(value).limit_denominator(max(int(below.replace("?", "9") or 9), 1)), 1)
    unit = "".join(_literal(token) for token in tokens[tokens.index("/") :] if token[0] in '"\\')
    return " ".join(str(number) for number in (whole, part) if number) + unit or "0"


def _date(value: float, tokens: Sequence[str], from_1904: bool) -> str:
    seconds = round(value * 86400)
    moment = (datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)) + timedelta(seconds=seconds)  # noqa: DTZ001
    lowered = [token.lower() for token in tokens]
    parts = [(at, token) for at, token in enumerate(lowered) if _DATE_PART.fullmatch(token)]
    hour = (moment.hour % 12 or 12) if any(token in _HALF_DAYS for token in lowered) else moment.hour
    is_late, weekday = moment.hour >= 12, "一二三四五六日"[moment.weekday()]
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    words = {
        "yy": f"{moment:%y}",
        "mmm": calendar.month_abbr[moment.month],
        "mmmm": calendar.month_name[moment.month],
        "ddd": f"{moment:%a}",
        "dddd": f"{moment:%A}",
        "aaa": weekday,
        "aaaa": f"星期{weekday}",
        **dict.fromkeys(("am/pm", "a/p"), "PM" if is_late else "AM"),
        "上午/下午": "下午" if is_late else "上午",
    }
    shown = [words.get(token.lower()) or _literal(token) for token in tokens]
    for nth, (at, token) in enumerate(parts):
        beside = (parts[nth - 1][1] if nth else "", parts[nth + 1][1] if nth + 1 < len(parts) else "")
        if token.startswith("["):
            shown[at] = str(seconds // {"h": 3600, "m": 60, "s": 1}[token[1]])
        elif token in ("m", "mm") and ("h" in beside[0] or "s" in beside[1]):
            shown[at] = str(moment.minute).zfill(len(token))
        elif token not in words:
            shown[at] = str(numbers.get(token[0], moment.year)).zfill(min(len(token), 2))
    return "".join(shown).strip()
