"""Parses working hours and holidays in the forms that people write, and finds when staff are next at work."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator

from core.desk.time_ranges import DAY, TIME_RANGE, TO, read_ranges

Shift = tuple[int, int, int]
"""A weekday, Monday being 0, and the minutes after its midnight at which work starts and ends."""

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_SETS = {
    r"weekdays?|work(?:ing)? ?days?|business days?|工作[日天]|平日": "mon-fri",
    r"weekends?|[周週]末": "sat-sun",
    r"every ?day|daily|每[天日]": "mon-sun",
}
_NAMED_TIMES = {
    r"all day|24 ?(?:hours|小时|小時|/7)|全天": "0:00-24:00",
    r"(?:12(?::00)? ?)?(?:noon|midday)": "12pm",
    r"(?:12(?::00)? ?)?midnight": "12am",
}
_CHINESE_DAY = re.compile(r"(?:星期|礼拜|禮拜|[周週])?([一二三四五六日天])")
_WEEKDAY = rf"({'|'.join(_WEEKDAYS)})(?:day|s|sday|nesday|r|rs|rsday|urday)?s?\.?"
_DAY_RANGE = re.compile(rf"{_WEEKDAY}(?:{TO}{_WEEKDAY})?")
_BETWEEN = re.compile(r"[\s,;:、&/和及。]|and|from")
_DATE = re.compile(
    r"(?P<year>\d{4})\s*[-/.年]\s*(?P<month>\d\d?)\s*[-/.月]\s*(?P<day>\d\d?)[日号號]?"
    r"|(?P<day2>\d\d?)(?:st|nd|rd|th)? (?P<month2>[a-z]{3})[a-z]*\.?,? (?P<year2>\d{4})"
    r"|(?P<month3>[a-z]{3})[a-z]*\.? (?P<day3>\d\d?)(?:st|nd|rd|th)?,? (?P<year3>\d{4})"
)


def _entries(written: object) -> list[str]:
    if isinstance(written, dict):
        return _entries([f"{days} {', '.join(_entries(times))}" for days, times in written.items()])
    if isinstance(written, list | tuple):
        return [entry for each in written for entry in _entries(each)]
    return [] if written is None else [unicodedata.normalize("NFKC", str(written)).lower().strip()]


def _shifts(written: object) -> list[Shift]:
    return [shift for entry in _entries(written) for shift in _shifts_in(entry)]


def _shifts_in(entry: str) -> Iterator[Shift]:
    """Yields the shifts in one entry. Days come before their times, or after them if the entry starts with a time."""
    if re.search(r"(closed|off|休息)$", entry) and not TIME_RANGE.search(entry):
        return
    text = entry
    for pattern, meaning in _NAMED_TIMES.items():
        text = re.sub(pattern, meaning, text)
    ranges = list(TIME_RANGE.finditer(text))
    if not ranges:
        raise ValueError(f"`{entry}` names no times; write it as `Mon-Fri 09:00-18:00`")
    named = [_days(words) for words in TIME_RANGE.sub("\0", text).split("\0")]
    if named[0] and named[-1]:
        raise ValueError(f"the last days in `{entry}` have no times; write it as `Mon-Fri 09:00-18:00`")

    def days_of(found: re.Match[str]) -> Sequence[int]:
        index = ranges.index(found)
        return next(filter(None, named[index::-1] if named[0] else named[index + 1 :]), range(7))

    for days, same_days in groupby(ranges, days_of):
        yield from ((day, start, end) for start, end in read_ranges(list(same_days)) for day in days)


def _days(words: str) -> list[int]:
    for pattern, meaning in _DAY_SETS.items():
        words = re.sub(pattern, meaning, words)
    words = _CHINESE_DAY.sub(lambda day: _WEEKDAYS[min("一二三四五六日天".index(day[1]), 6)] + " ", words)
    if unread := _BETWEEN.sub("", _DAY_RANGE.sub("", words)):
        raise ValueError(f"`{unread}` is no day or time; write hours as `Mon-Fri 09:00-18:00`")
    spans = [(_WEEKDAYS.index(first), _WEEKDAYS.index(last or first)) for first, last in _DAY_RANGE.findall(words)]
    return [(first + step) % 7 for first, last in spans for step in range((last - first) % 7 + 1)]


def _holidays(written: object) -> Iterator[date]:
    for entry in _entries(written):
        dates = [_date(found) for found in _DATE.finditer(entry)]
        gaps = _DATE.sub("\0", entry).split("\0")
        if not dates or re.search(r"\d", "".join(gaps)):
            raise ValueError(f"`{entry}` is no clear date; write it as 2027-10-01, or 2027-10-01 to 2027-10-07")
        for first, gap, last in zip(dates, gaps[1:], [*dates[1:], dates[-1]], strict=True):
            length = (last - first).days if re.fullmatch(TO, gap) else 0
            if not 0 <= length <= 366:
                raise ValueError(f"`{entry}` must end after it starts, and within a year")
            yield from (first + timedelta(days=step) for step in range(length + 1))


def _date(found: re.Match[str]) -> date:
    part = {name.rstrip("23"): value for name, value in found.groupdict().items() if value}
    try:
        month = int(part["month"]) if part["month"].isdigit() else _MONTHS.index(part["month"]) + 1
        return date(int(part["year"]), month, int(part["day"]))
    except ValueError:
        raise ValueError(f"`{found[0]}` is not in the calendar") from None


Hours = Annotated[tuple[Shift, ...], BeforeValidator(_shifts)]
Holidays = Annotated[frozenset[date], BeforeValidator(lambda written: list(_holidays(written)))]


def next_working_time(hours: Hours, holidays: Holidays, zone: ZoneInfo, now: datetime) -> datetime:
    """Returns `now` if staff are at work, or else the time when they are back. With no hours, they work all day."""
    shifts = sorted(hours) or [(day, 0, DAY) for day in range(7)]
    day = now.astimezone(zone).date() - timedelta(days=1)  # A night shift may have begun yesterday.
    while True:
        midnight = datetime.combine(day, time(), zone)
        for weekday, start, end in shifts:
            if weekday == day.weekday() and day not in holidays and now < midnight + timedelta(minutes=end):
                return max(now, midnight + timedelta(minutes=start))
        day += timedelta(days=1)
