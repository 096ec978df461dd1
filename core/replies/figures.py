"""Extracts the numbers, dates, times, IDs and addresses of a text in a normal form, so that they can be compared.

A model's text is read strictly, and a passage generously: a passage's date also supports its year alone.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from core.text.folding import plain
from core.text.masking import EMAIL
from core.text.numerals import in_digits
from core.text.scripts import to_simplified


class TextFigure(NamedTuple):
    kind: Literal["link", "e-mail address", "ID", "date", "time", "number"]
    value: str


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII | re.IGNORECASE)


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! (?:be|not|take|apply|have)\b)|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b"
)
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b", r"(?:,? (?P<year>\d{4})\b)?"
_DATES = (
    _pattern(r"(?<!\d)(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)(?:t(?=\d))?"),
    _pattern(r"(?<!\d)(?:(?P<year>\d{4}) *年 *)?(?P<month>\d\d?) *月 *(?P<day>\d\d?) *[日号]"),
    _pattern(rf"\b{_MONTH}\.? {_DAY}{_YEAR}"),
    _pattern(rf"\b{_DAY} (?:of )?{_MONTH}{_YEAR}"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKDAY = _pattern(rf"(?<![一两二三四])(?:周|星期|礼拜)([一二三四五六日天])|\b({'|'.join(_WEEKDAYS)})s?\b")
_SHORT_WEEKDAY = _pattern(r"\b(?:mon|tue|wed|thu|fri|sat|sun)\b")
_TIME = _pattern(
    r"(?<![\d:])(\d\d?):(\d\d)(?::\d\d)?(?!\d) ?([ap]\.?m\b)?|(?<![\d.])(\d\d?) *([ap]\.?m\b|点(?:钟|整)?)"
)
_LIST_MARKER = re.compile(r"^[ \t]*\d\d?(?:[.)] |、)", re.MULTILINE)
_IN_LINK = r"[a-z0-9._~:/?#@!$&+=%-]"
_LINK = _pattern(
    rf"(?:\b[a-z]{{2,10}}://|\b(?:mailto|tel|javascript|data):(?=[a-z0-9+])|\bwww\.){_IN_LINK}+"
    r"|(?<![a-z0-9.-])(?:[a-z0-9-]{1,63}\.){1,5}(?:com|net|org|edu|gov|info|biz|shop|store|app|dev|xyz|top|site|link"
    rf"|example|test|cn|tw|hk|io|co|me|ly|cc|ai|uk|us|ru|gg)\b(?:/{_IN_LINK}*)?"
)
_WORD = _pattern(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
_MEASURE = _pattern(
    r"(?:(?:rmb|cny|usd|twd|ntd|hkd|nt|x)?\d+[a-z]{0,4}(?:[-x]\d+[a-z]{0,4})*)(?:-[a-z]+)*|[a-z]{4,}-\d\d?(?:-[a-z]+)*"
)
_NUMBER = _pattern(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)*")
_DISCOUNT = _pattern(r"(?<![\d.])(\d)[. ]?(\d?) *折")


def claimed_figures(text: str) -> list[TextFigure]:
    return list(_FigureExtractor(_LIST_MARKER.sub("", text), generous=False).figures())


@lru_cache(maxsize=1024)
def supported_figures(passage: str) -> frozenset[TextFigure]:
    return frozenset(_FigureExtractor(passage, generous=True).figures())


def _number(written: object) -> TextFigure:
    digits = str(written).replace(",", "")
    if digits.count(".") == 1:
        digits = digits.rstrip("0").rstrip(".")
    # 09 is the number 9, but 0912 is a code.
    return TextFigure("number", digits.removeprefix("0") if len(digits) == 2 else digits)


class _FigureExtractor:
    """Removes one kind of figure after another from a text, so that the digits of a link are not also numbers."""

    def __init__(self, text: str, *, generous: bool) -> None:
        self._rest, self._generous = plain(text).replace("\\", ""), generous

    def figures(self) -> Iterator[TextFigure]:
        yield from (TextFigure("e-mail address", match[0].lower()) for match in self._take(EMAIL))
        yield from self._links()
        self._rest = to_simplified(self._rest).lower().replace("*", "")
        yield from self._weekdays()
        self._rest = in_digits(self._rest, eager=self._generous)
        yield from self._dates()
        yield from self._times()
        yield from self._ids()
        yield from self._numbers()

    def _take(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = list(pattern.finditer(self._rest))
        self._rest = pattern.sub(" ", self._rest) if found else self._rest
        return found

    def _links(self) -> Iterator[TextFigure]:
        for match in self._take(_LINK):
            address = re.sub(r"(?i)^(?:https?://)?(?:www\.)?", "", match[0]).rstrip(".:!?/")
            host, slash, path = address.partition("/")
            yield TextFigure("link", host.lower() + slash + path)
            if self._generous:
                yield TextFigure("link", host.lower())

    def _weekdays(self) -> Iterator[TextFigure]:
        for match in self._take(_WEEKDAY):
            yield TextFigure("date", match[2] or _WEEKDAYS[min("一二三四五六日天".index(match[1]), 6)])
        if self._generous:
            short = _SHORT_WEEKDAY.findall(self._rest)
            yield from (TextFigure("date", day) for day in _WEEKDAYS if day[:3] in short)

    def _dates(self) -> Iterator[TextFigure]:
        for pattern in _DATES:
            for match in self._take(pattern):
                year, day = match["year"], int(match["day"])
                month = int(match["month"]) if match["month"].isdigit() else _MONTHS.index(match["month"][:3]) + 1
                yield TextFigure("date", f"{year}-{month:02}-{day:02}" if year else f"{month:02}-{day:02}")
                if self._generous and year:
                    yield from (TextFigure("date", f"{month:02}-{day:02}"), _number(year))

    def _times(self) -> Iterator[TextFigure]:
        """Yields times on a 12-hour clock, since 18:00 may correctly be worded as "6 pm" or 晚上六点."""
        for match in self._take(_TIME):
            hour = int(match[1] or match[4])
            yield TextFigure("time", f"{hour % 12 or 12}:{match[2] or '00'}")
            if self._generous:
                yield _number(hour)

    def _ids(self) -> Iterator[TextFigure]:
        """Yields codes of letters and digits. Numbers with a unit, such as `5kg`, are left for `_numbers`."""
        ids = {word for word in _WORD.findall(self._rest) if re.search("[0-9]", word) and not _MEASURE.fullmatch(word)}
        self._rest = _WORD.sub(lambda word: " " if word[0] in ids else word[0], self._rest)
        for code in sorted(ids):
            yield TextFigure("ID", re.sub("[-_]", "", code))
            if self._generous:  # An order is often called by its digits alone.
                yield from map(_number, re.findall("[0-9]{4,}", code))

    def _numbers(self) -> Iterator[TextFigure]:
        yield from map(_number, _NUMBER.findall(self._rest))
        if self._generous:  # 八五折 means 15% off.
            yield from (_number(100 - int(tens + (ones or "0"))) for tens, ones in _DISCOUNT.findall(self._rest))
