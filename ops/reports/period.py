"""The days that a report covers."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.base.errors import ConfigError

USUAL_DAYS, MOST_DAYS = 30, 1100
EARLIEST, LATEST = date(2000, 1, 1), date(2999, 12, 31)


class BadPeriod(ConfigError):
    def __init__(self, key: str, problem: str, fix: str) -> None:
        super().__init__(problem, fix=fix)
        self.key = key
        """The key of the console's text for this error."""


@dataclass(frozen=True)
class Period:
    """A range of whole days in the desk's time zone, including both the first and the last."""

    first: date
    last: date
    zone: ZoneInfo

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(step) for step in range((self.last - self.first).days + 1)]

    @property
    def start(self) -> datetime:
        return self.midnight(self.first)

    @property
    def end(self) -> datetime:
        """Returns the first moment after the period."""
        return self.midnight(self.last + timedelta(1))

    def midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.zone).astimezone(UTC)


def chosen_period(
    now: datetime, zone: ZoneInfo, days: int | None = None, first: date | None = None, last: date | None = None
) -> Period:
    """Returns the period given by up to two of `days`, `first` and `last`.

    Where those leave it open, the period ends today and is `USUAL_DAYS` long.
    """
    if days is not None and first and last:
        raise BadPeriod("overfixed", "A first day, a last day and a length were all given", "Leave one of them out.")
    if any(day and not EARLIEST <= day <= LATEST for day in (first, last)):
        raise BadPeriod("far_off", "That day is too far off", f"Give one from {EARLIEST} to {LATEST}.")
    if days is not None:
        _check_length(days)
    span = timedelta((days or USUAL_DAYS) - 1)
    last = last or (first + span if first and days else now.astimezone(zone).date())
    first = first or last - span
    if first > last:
        raise BadPeriod("backwards", f"The period starts on {first}, after it ends on {last}", "Start it earlier.")
    _check_length((last - first).days + 1)
    return Period(first, last, zone)


def last_full_week(now: datetime, zone: ZoneInfo) -> Period:
    """Returns the last complete week, from Monday to Sunday."""
    today = now.astimezone(zone).date()
    sunday = today - timedelta(today.isoweekday())
    return Period(sunday - timedelta(6), sunday, zone)


def _check_length(days: int) -> None:
    if not 1 <= days <= MOST_DAYS:
        raise BadPeriod("length", f"A report can't cover {days} days", f"Choose from 1 to {MOST_DAYS} days.")
