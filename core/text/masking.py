"""Finds phone numbers, e-mail addresses, card numbers and ID numbers, and masks them in logs and prompts."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, get_args

# Unlike NFKC, this maps each character to exactly one, so that positions still apply to the original.
_NARROW = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "\u3000\u00a0\u2009\u202f"), ord(" "))
    | dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-"))
)


_FILLER = r"[\s:#.=\"'是为為号號码碼字]|number|no|is|me|us|at|on"
_PHONE_CUE = r"电话|電話|手机|手機|致电|致電|拨打|撥打|热线|熱線|\b(?:tel|(?:tele)?phone|mobile|cell|call|whatsapp|fax)"
_ID_CUE = r"身[份分][证證]|居留[证證]|\b(?:hkid|id card|national id)"
_ORDER_CUE = r"订单|訂單|运单|運單|[单單编編][号號]|\b(?:order|tracking|invoice|sku)(?:[ _]?id)?"
_ISSUER = r"(?=[3-6]|2[2-7])"

PersonalKind = Literal["EMAIL", "PHONE", "CARD", "ID"]


class PersonalSpan(NamedTuple):
    start: int
    end: int
    kind: PersonalKind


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
    kind: PersonalKind
    pattern: re.Pattern[str]
    holds: Callable[[str], bool]


def _form(kind: PersonalKind, source: str, holds: Callable[[str], bool] = bool, *, after: str = "") -> _Form:
    """Returns a form that never matches inside a longer code. With `after`, it matches only after that cue."""
    start = rf"(?:{after})(?:{_FILLER}){{0,8}}" if after else r"(?<![a-z0-9])(?<![a-z0-9]-)(?<![0-9]\.)"
    return _Form(kind, _pattern(rf"{start}(?P<value>{source})(?![a-z0-9]|[.-][0-9])"), holds)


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
EMAIL = _pattern(r"(?<![a-z0-9._%+-])[a-z0-9._%+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}")
_MANY_DIGITS = _pattern(r"\d(?:\D{0,2}\d){5}")
_ORDER_OR_PRICE_BEFORE = _pattern(rf"(?:(?:{_ORDER_CUE})(?:{_FILLER}){{0,8}}|[$¥€£] ?)\Z")
_PRICE_AFTER = _pattern(r" ?(?:元|块|塊|蚊|dollars|yuan)")


def personal_data(text: str) -> list[PersonalSpan]:
    """Returns the spans of personal data in order. They never overlap."""
    taken = bytearray(len(text))
    kept = []
    for found in _candidates(text.translate(_NARROW)):
        if not any(taken[found.start : found.end]):
            taken[found.start : found.end] = b"\1" * (found.end - found.start)
            kept.append(found)
    return sorted(kept)


def _candidates(text: str) -> Iterator[PersonalSpan]:
    if "@" in text:
        yield from (PersonalSpan(*match.span(), "EMAIL") for match in EMAIL.finditer(text))
    if not _MANY_DIGITS.search(text):
        return
    for form in _FORMS:
        for match in form.pattern.finditer(text):
            start, end = match.span("value")
            is_other = _ORDER_OR_PRICE_BEFORE.search(text, max(0, start - 32), start) or _PRICE_AFTER.match(text, end)
            if not is_other and form.holds(match["value"]):
                yield PersonalSpan(start, end, form.kind)


# Models drop the brackets, widen them or escape them for Markdown.
_PLACEHOLDER = re.compile(
    rf"(?:\\?[\[【［]|\b)({'|'.join(get_args(PersonalKind))})\\?_(\d+)(?:\\?[\]】］]|\b)", re.ASCII
)


class UnknownPlaceholder(Exception):
    """A text holds a placeholder that was never handed out."""


def _replaced(text: str, replacement: Callable[[str, str], str]) -> str:
    pieces, position = [], 0
    for start, end, kind in personal_data(text):
        pieces += [text[position:start], replacement(kind, text[start:end])]
        position = end
    return "".join(pieces) + text[position:]


def mask(text: str) -> str:
    """Masks personal data irreversibly: `call 0912-345-678` becomes `call [PHONE]`."""
    return _replaced(text, lambda kind, _: f"[{kind}]")


class Masks:
    """Masks personal data reversibly. A value gets the same placeholder, such as `[PHONE_1]`, in every text."""

    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}
        self._values: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def placeholders(self) -> list[str]:
        return list(self._values)

    def hide(self, text: str) -> str:
        # Text that only looks like a placeholder is hidden too, or it would come back as someone's real value.
        text = _PLACEHOLDER.sub(lambda match: self._placeholder(match[1], match[0]), text)
        return _replaced(text, self._placeholder)

    def restore(self, text: str) -> str:
        try:
            return _PLACEHOLDER.sub(lambda match: self._values[f"[{match[1]}_{match[2]}]"], text)
        except KeyError as error:
            raise UnknownPlaceholder(error.args[0]) from error

    def _placeholder(self, kind: str, value: str) -> str:
        if value not in self._placeholders:
            self._counts[kind] += 1
            placeholder = f"[{kind}_{self._counts[kind]}]"
            self._placeholders[value], self._values[placeholder] = placeholder, value
        return self._placeholders[value]
