"""Reads a range of times such as `9-6`, `1-5pm` or `上午9点-晚上12点`. One with two likely readings is refused."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

DAY = 24 * 60
TO = r"\s*(?:-|–|—|~|to|through|thru|until|till|至|到)\s*"

_NOON = DAY // 2
_EARLIEST_USUAL_START = 6 * 60
_PARTS_OF_DAY = {
    "凌晨|清晨|半夜|午夜": 0,
    "早上|早晨|上午|早": 1,
    "中午": 11,
    "下午|午后|午後|傍晚": 12,
    "晚上|晚间|晚間|夜里|夜裡|夜间|夜間|深夜|晚": 17,
}
"""The first of the twelve hours that each word can mean. So 晚上12点 is midnight, and 晚上1点 is an hour later."""
_HALVES_OF_DAY = {"a": 0, "p": 12}
_TIME = (
    rf"(次日|翌日)?({'|'.join(_PARTS_OF_DAY)})?\s*"
    r"(\d{1,2})(?:[:.点點时時h]?(\d\d|半)(?::00|分)?|[点點时時h])?\s*(?:([ap])\.?m\.?)?"
)
TIME_RANGE = re.compile(f"{_TIME}{TO}{_TIME}")


@dataclass(frozen=True)
class _Time:
    minutes: int
    """The time of day, taking the hour as written if nothing says which half of the day is meant."""
    has_word: bool
    """Whether a word such as `pm` or 晚上 says which half of the day is meant."""
    has_suffix: bool
    is_24_hour: bool
    """Whether it is written as only a 24-hour clock would have it: 0:30, 09:00 or 13:00."""

    def first_after(self, start: int) -> int:
        """Returns the first moment after `start` that the time can mean."""
        period = DAY if self.has_word or self.is_24_hour else _NOON
        return start + ((self.minutes - start) % period or period)


def read_ranges(ranges: Sequence[re.Match[str]]) -> Iterator[tuple[int, int]]:
    """Yields the start and end of each of one day's ranges, in minutes after that day's midnight."""
    times = [(_time(*found.groups()[:5]), _time(*found.groups()[5:])) for found in ranges]
    has_24_hour_time = any(time.minutes >= 13 * 60 and not time.has_word for pair in times for time in pair)
    last_end = 0
    for found, (first, last) in zip(ranges, times, strict=True):
        starts = _starts(first, last, last_end, has_24_hour_time=has_24_hour_time)
        readings = [(start, end) for start in starts for end in _ends(start, first, last)]
        if len(readings) > 1:
            choices = " or ".join(f"`{_clearly(start)}-{_clearly(end)}`" for start, end in readings)
            raise ValueError(f"`{found[0].strip()}` can mean {choices}; write the one that you mean")
        yield readings[0]
        last_end = readings[0][1]


def _starts(first: _Time, last: _Time, last_end: int, *, has_24_hour_time: bool) -> list[int]:
    """Returns the likely meanings of a range's start. `last_end` is the end of the range before it, or 0."""
    morning, evening = first.minutes % _NOON, first.minutes % _NOON + _NOON
    is_early, follows_last = morning < _EARLIEST_USUAL_START, morning < last_end <= evening
    if first.has_word or not 60 <= first.minutes < 13 * 60:
        return [first.minutes]
    if first.is_24_hour:  # People also pad afternoon hours, as in `09:00-12:00, 01:00-05:00`.
        return [morning, evening] if is_early and follows_last else [morning]
    if last.has_suffix:
        return _starts_before_suffix(morning, last.minutes)
    if first.minutes >= _NOON:
        return [evening]
    if not is_early:
        return [morning, evening] if follows_last and not has_24_hour_time else [morning]
    if last.has_word or (last.is_24_hour and not follows_last):
        return [evening] if last.has_word and evening < last.minutes else [morning]
    return [evening] if follows_last else [morning, evening]


def _starts_before_suffix(morning: int, end: int) -> list[int]:
    """An end's `am` or `pm` often covers the start too, as in `1-5pm`, though not in `9-5pm`."""
    evening = morning + _NOON
    if end < _NOON:
        return [morning] if morning < end else [morning, evening]
    if evening >= end:
        return [morning]
    return [evening] if morning <= _EARLIEST_USUAL_START else [morning, evening]


def _ends(start: int, first: _Time, last: _Time) -> list[int]:
    """Returns the likely meanings of a range's end.

    It is in doubt if it may be on this afternoon or the next morning, and the range mixes the two kinds of clock, as
    `13:00-5:00` does, or may do so, as `09:00-05:00` may.
    """
    end, afternoon = last.first_after(start), last.minutes + _NOON
    may_be_either = not last.has_word and 60 <= last.minutes < 13 * 60 and last.minutes <= start < afternoon
    is_24_hour_afternoon = first.is_24_hour and start >= 13 * 60
    if may_be_either and last.is_24_hour != is_24_hour_afternoon:
        return [afternoon, afternoon + _NOON]
    return [end]


def _time(next_day: str | None, part_of_day: str | None, hour: str, minute: str | None, half: str | None) -> _Time:
    hours, minutes = int(hour), 30 if minute == "半" else int(minute or 0)
    if minutes > 59 or hours * 60 + minutes > DAY:
        raise ValueError(f"{hour}:{minutes:02} is no time of day")
    is_24_hour = hours > 12 or hour.startswith("0")
    firsts = (first for words, first in _PARTS_OF_DAY.items() if part_of_day in words.split("|"))
    first_hour = next(firsts, _HALVES_OF_DAY.get(half or ""))
    if first_hour is not None and hours <= 12:
        hours = first_hour + (hours - first_hour) % 12
    return _Time(hours * 60 + minutes, first_hour is not None or bool(next_day), bool(half), is_24_hour)


def _clearly(minutes: int) -> str:
    hour, minute = divmod(minutes % DAY, 60)
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''}{'am' if hour < 12 else 'pm'}"
