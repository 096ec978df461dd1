"""Finds phone numbers, e-mail addresses, card numbers and national ID numbers in a text."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

Kind = Literal["EMAIL", "PHONE", "CARD", "ID"]

EMAIL = r"(?<![a-z0-9._%+-])[a-z0-9._%+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}"

# Unlike NFKC, this maps each character to exactly one, so that positions still apply to the original.
_NARROW = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "\u3000\u00a0\u2009\u202f"), ord(" "))
    | dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-"))
)


class Found(NamedTuple):
    start: int
    end: int
    kind: Kind


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII | re.IGNORECASE)


def _digits(text: str) -> list[int]:
    return [int(character) for character in text if character.isdigit()]


def _passes_luhn(number: str) -> bool:
    digits = _digits(number)[::-1]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _is_taiwanese_id(number: str) -> bool:
    place = divmod("ABCDEFGHJKLMNPQRSTUVXYWZIO".index(number[0].upper()) + 10, 10)
    weights = (1, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1)
    return sum(digit * weight for digit, weight in zip((*place, *_digits(number)), weights, strict=True)) % 10 == 0


class _Form(NamedTuple):
    kind: Kind
    pattern: re.Pattern[str]
    holds: Callable[[str], bool]


def _form(kind: Kind, source: str, holds: Callable[[str], bool] = bool, *, after: str = "") -> _Form:
    """Returns a form that never matches inside a longer code. With `after`, it matches only after that cue."""
    start = rf"(?:{after})(?:{_FILLER}){{0,8}}" if after else r"(?<![a-z0-9])(?<![a-z0-9]-)(?<![0-9]\.)"
    return _Form(kind, _pattern(rf"{start}(?P<value>{source})(?![a-z0-9]|[.-][0-9])"), holds)


_FILLER = r"[\s:#.=\"'是为為号號码碼字]|number|no|is|me|us|at|on"
_PHONE_CUE = r"电话|電話|手机|手機|致电|致電|拨打|撥打|热线|熱線|\b(?:tel|(?:tele)?phone|mobile|cell|call|whatsapp|fax)"
_ID_CUE = r"身[份分][证證]|居留[证證]|\b(?:hkid|id card|national id)"
_ORDER_CUE = r"订单|訂單|运单|運單|[单單编編][号號]|\b(?:order|tracking|invoice|sku)(?:[ _]?id)?"
_ISSUER = r"(?=[3-6]|2[2-7])"

_FORMS = (
    _form("ID", r"[1-8]\d{5}[ -]?(?:19|20)\d\d ?(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])[ -]?\d{3}[\dx]"),
    _form("ID", r"[a-z] ?[1289]\d\d ?\d{3} ?\d{3}", _is_taiwanese_id),
    _form("ID", r"[a-z]{1,2} ?\d{3} ?\d{3} ?\([\da]\)"),
    _form("ID", r"[a-z]{0,2}\d{6,17}[\dax]", after=_ID_CUE),
    _form("CARD", _ISSUER + r"\d{4}(?:[ -]{1,2}\d{4}){3}[ -]\d{1,3}", _passes_luhn),
    _form("CARD", _ISSUER + r"(?:\d{4}(?:[ -]{1,2}\d{4}){3}|\d{4}[ -]\d{6}[ -]\d{4,5}|\d{13,19})", _passes_luhn),
    _form("PHONE", r"(?:\(?(?:\+|00)?86\)?[ -]?)?1[3-9]\d(?:[ .-]?\d){8}"),
    _form("PHONE", r"\(?(?:\+|00)(?:852|853)\)?[ -]?\d{4}[ -]?\d{4}"),
    _form("PHONE", r"\(?\+[1-9](?:[ ()-]{0,2}\d){7,14}"),
    _form("PHONE", r"(?:0|886[ -]?)9(?:[ .-]?\d){8}"),
    _form("PHONE", r"(?:\(0\d{1,3}\) ?|0\d{1,3}[ -])\d{3,4}[ -]?\d{4}"),
    _form("PHONE", r"(?:1[ -])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])\d{3}[ .-]\d{4}"),
    _form("PHONE", r"(?<!\d )(?!20)[2-9]\d{3} \d{4}(?! \d{4})"),
    _form("PHONE", r"(?!\d{4}-\d\d-\d\d\b)\d(?:[ -]?\d){6,11}", after=_PHONE_CUE),
)
_EMAIL = _pattern(EMAIL)
_MANY_DIGITS = _pattern(r"\d(?:\D{0,2}\d){5}")
_ORDER_OR_PRICE_BEFORE = _pattern(rf"(?:(?:{_ORDER_CUE})(?:{_FILLER}){{0,8}}|[$¥€£] ?)\Z")
_PRICE_AFTER = _pattern(r" ?(?:元|块|塊|蚊|dollars|yuan)")


def personal_data(text: str) -> list[Found]:
    """Returns the spans of personal data in order. They never overlap."""
    taken = bytearray(len(text))
    kept = []
    for found in _candidates(text.translate(_NARROW)):
        if not any(taken[found.start : found.end]):
            taken[found.start : found.end] = b"\1" * (found.end - found.start)
            kept.append(found)
    return sorted(kept)


def _candidates(text: str) -> Iterator[Found]:
    if "@" in text:
        yield from (Found(*match.span(), "EMAIL") for match in _EMAIL.finditer(text))
    if not _MANY_DIGITS.search(text):
        return
    for form in _FORMS:
        for match in form.pattern.finditer(text):
            start, end = match.span("value")
            is_other = _ORDER_OR_PRICE_BEFORE.search(text, max(0, start - 32), start) or _PRICE_AFTER.match(text, end)
            if not is_other and form.holds(match["value"]):
                yield Found(start, end, form.kind)
