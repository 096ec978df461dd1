"""Finds dates, whether written out or relative to today, in English and Chinese."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from core.desk.values import Value
from core.state.scan import Scan
from core.text.numerals import in_digits

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_NAMED_DAYS = {
    "day before yesterday": -2, "yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2,
    "大前天": -3, "前天": -2, "前日": -2, "昨天": -1, "昨日": -1, "昨晚": -1, "琴日": -1, "寻日": -1, "今天": 0,
    "今日": 0, "今晚": 0, "明天": 1, "明日": 1, "明晚": 1, "听日": 1, "后天": 2, "后日": 2, "大后天": 3,
}  # fmt: skip
_STEPS = {"last": -1, "this": 0, "next": 1, "上上": -2, "上": -1, "这": 0, "本": 0, "今": 0, "下": 1, "下下": 2}
_STEPS |= {"去": -1, "明": 1}

_MONTH = "(?P<month>" + "|".join(f"{month}|{month[:3]}" for month in _MONTHS) + r"|sept)\b\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? (?P<year>\d{4})\b)?"
_COUNT = r"\d{1,3}|[一二两三四五六七八九十]{1,3}"
_ENGLISH_COUNT = r"\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten"

_Reader = Callable[[dict[str, str], Value, date], date | None]


def find_dates(scan: Scan, values: Mapping[str, Value], asked: Collection[str], today: date) -> None:
    """Finds dates, and gives them as 2027-03-14. One that doesn't exist, or could be either of two, is left out."""
    for pattern, read in _FORMS if values else ():
        for match in scan.matches(pattern):
            parts = {key: text for key, text in match.groupdict().items() if text}
            for name in _values_meant(scan, match.start(), values, asked):
                with suppress(ValueError):
                    if day := read(parts, values[name], today):
                        scan.found(name, values[name], day.isoformat(), *match.span())
            scan.take(*match.span())  # No shorter form may read a part of it.


def _values_meant(scan: Scan, start: int, values: Mapping[str, Value], asked: Collection[str]) -> list[str]:
    """Returns the value whose cue comes last before the date, or else the one asked for, or else those with no cues."""
    cues = [
        (cue.end(), name)
        for name, value in values.items()
        for cue in scan.cues.compiled(value.cues).finditer(scan.folded, 0, start)
    ]
    uncued = [name for name, value in values.items() if not value.cues or len(values) == 1]
    return [max(cues)[1]] if cues else [name for name in values if name in asked] or uncued


def _number(written: str) -> int:
    return 1 if written in ("a", "an") else int(in_digits(written, eager=True))


def _nearest(days: Iterable[date], value: Value, today: date) -> date | None:
    """Returns the first of these days from today on or, for a `past` value, the last up to today."""
    if value.past:
        return max((day for day in days if day <= today), default=None)
    return min((day for day in days if day >= today), default=None)


def _calendar_day(parts: dict[str, str], value: Value, today: date) -> date | None:
    names, written = [month[:3] for month in _MONTHS], parts["month"]
    month, day = names.index(written[:3]) + 1 if written[:3] in names else _number(written), _number(parts["day"])
    if "year" in parts:
        return date(int(parts["year"]) + 2000 * (len(parts["year"]) == 2), month, day)
    if "step" in parts:
        return date(today.year + _STEPS[parts["step"]], month, day)
    days = []
    for year in range(today.year - 4, today.year + 5):
        with suppress(ValueError):
            days.append(date(year, month, day))
    return _nearest(days, value, today)


def _slashed_day(parts: dict[str, str], value: Value, today: date) -> date | None:
    first, second = int(parts["first"]), int(parts["second"])
    if value.day_first is None and first != second and max(first, second) <= 12:
        return None
    day, month = (first, second) if first > 12 or (value.day_first and second <= 12) else (second, first)
    return _calendar_day(parts | {"month": str(month), "day": str(day)}, value, today)


def _day_of_month(parts: dict[str, str], value: Value, today: date) -> date | None:
    day = _number(parts["day"])
    if "step" in parts:
        return (today + relativedelta(months=_STEPS[parts["step"]])).replace(day=day)
    near = (today + timedelta(days=offset) for offset in range(-62, 63))
    return _nearest((each for each in near if each.day == day), value, today)


def _weekday(parts: dict[str, str], value: Value, today: date) -> date | None:
    """Weeks start on Monday, so "next Friday" is the Friday of next week. "Last Friday" is the latest one."""
    written = parts["weekday"].replace("天", "日")
    weekday = _WEEKDAYS.index(written) if written in _WEEKDAYS else "一二三四五六日".index(written)
    this_week = today + timedelta(days=weekday - today.weekday())
    if parts.get("step") == "last":
        return this_week - timedelta(weeks=this_week >= today)
    if (step := parts.get("step") or parts.get("week")) and step != "this":
        return this_week + timedelta(weeks=_STEPS[step])
    return _nearest((this_week + timedelta(weeks=weeks) for weeks in (-1, 0, 1)), value, today)


def _counted_day(parts: dict[str, str], value: Value, today: date) -> date | None:
    count, unit = _number(parts["count"]) * (-1 if "ago" in parts else 1), parts["unit"]
    if unit in ("month", "月"):
        return today + relativedelta(months=count)
    return today + timedelta(days=count * (1 if unit in ("day", "天", "日") else 7))


def _named_day(parts: dict[str, str], value: Value, today: date) -> date | None:
    return today + timedelta(days=_NAMED_DAYS[parts["named"]])


_WEEKDAY = f"(?P<weekday>{'|'.join(_WEEKDAYS)})"
_SPAN = rf"(?P<count>{_ENGLISH_COUNT}) (?P<unit>day|week|month)s?"
_PATTERNS: tuple[tuple[str, _Reader], ...] = (
    (r"\b(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)\b", _calendar_day),
    (rf"(?:(?P<year>\d{{4}})年|(?P<step>[去今明])年)?(?P<month>{_COUNT})月(?P<day>{_COUNT})[日号]?", _calendar_day),
    (rf"\b{_DAY} (?:of )?{_MONTH}{_YEAR}", _calendar_day),
    (rf"\b{_MONTH} (?:the )?{_DAY}{_YEAR}", _calendar_day),
    (r"\b(?P<first>\d\d?)[/.-](?P<second>\d\d?)[/.-](?P<year>\d{4}|\d\d)\b", _slashed_day),
    (r"\b(?P<first>\d\d?)/(?P<second>\d\d?)\b", _slashed_day),
    (rf"(?:(?P<step>[上这本下])个?月|(?<![路街道巷弄\d]))(?P<day>{_COUNT})[日号](?![楼线前后内])", _day_of_month),
    (r"\bthe (?P<day>\d\d?)(?:st|nd|rd|th)\b(?! (?:one|floor))", _day_of_month),
    (rf"\b(?:(?P<week>last|next) week,? (?:on )?){_WEEKDAY}\b", _weekday),
    (rf"\b(?:(?P<step>last|this|next) )?{_WEEKDAY}(?: (?P<week>last|next) week)?\b", _weekday),
    (r"(?:(?P<step>上上|下下|[上这本今下])个?)?(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天])", _weekday),
    (rf"\bin {_SPAN}\b", _counted_day),
    (rf"\b{_SPAN} (?:(?P<ago>ago)|from (?:now|today))\b", _counted_day),
    (rf"(?P<count>{_COUNT})个?(?P<unit>天|日|周|星期|礼拜|月)[以之]?(?:后|(?P<ago>前))", _counted_day),
    (f"(?<![a-z])(?P<named>{'|'.join(sorted(_NAMED_DAYS, key=len, reverse=True))})", _named_day),
)
_FORMS = [(re.compile(pattern, re.ASCII), read) for pattern, read in _PATTERNS]
"""The ways of writing a date, each before those that could match a part of it."""
