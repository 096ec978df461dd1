from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from core.desk.hours import next_working_time
from core.desk.staff import StaffSettings

ZONE = ZoneInfo("Asia/Shanghai")


@pytest.mark.parametrize(
    "written",
    [
        "Mon-Fri 09:00-18:00", "Monday to Friday, 9am to 6pm", "weekdays 9-6", "9.00 – 18.00 mon–fri",
        "周一至周五 9:00-18:00", "星期一到五 上午9點到下午6點", "工作日 ９：００～１８：００", "mon-fri 0900-1800",
        {"Mon, Tues, Wed, Thurs, Fri": "9:00-18:00", "weekend": "closed"}, ["mon-wed 9-18", "thu & fri 9-18"],
    ],
)  # fmt: skip
def test_hours_read_the_same_however_they_are_written(written):
    assert sorted(StaffSettings(hours=written).hours) == [(day, 540, 1080) for day in range(5)]


@pytest.mark.parametrize(
    "written",
    [
        "2027-10-01 to 2027-10-02",
        "2027/10/1~2027/10/2",
        "2027年10月1日至2027年10月2日",
        [date(2027, 10, 1), "Oct 2, 2027"],
    ],
)
def test_so_do_holidays(written):
    assert StaffSettings(holidays=written).holidays == {date(2027, 10, 1), date(2027, 10, 2)}


@pytest.mark.parametrize(
    "written",
    [
        {"hours": "Mon-Fri"},
        {"hours": "Mon-Fry 9-18"},
        {"hours": "9:00-25:00"},
        {"holidays": "01/10/2027"},
        {"holidays": "2027-02-30"},
    ],
)
def test_what_is_unclear_is_refused(written):
    with pytest.raises(ValidationError):
        StaffSettings(**written)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.datetimes(datetime(2027, 9, 25), datetime(2027, 10, 12), timezones=st.just(UTC)))  # noqa: DTZ001
def test_staff_are_next_at_work_within_their_hours_and_never_on_a_holiday(now):
    staff = StaffSettings(hours="Mon-Fri 9-12, 13-18", holidays="2027-10-01 to 2027-10-07")
    back = next_working_time(staff.hours, staff.holidays, ZONE, now).astimezone(ZONE)
    assert back >= now
    assert back.weekday() < 5
    assert back.hour in {9, 10, 11, 13, 14, 15, 16, 17}
    assert back.date() not in staff.holidays
