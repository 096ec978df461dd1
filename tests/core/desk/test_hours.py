import re
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from core.base.errors import ConfigError
from core.desk.desk import read_desk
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


@pytest.mark.parametrize(
    ("written", "hours"),
    [
        ("20:00-09:00", [(20, 33)]), ("22:00-6:00", [(22, 30)]), ("8pm-9am", [(20, 33)]), ("8pm-11", [(20, 23)]),
        ("9-11am", [(9, 11)]), ("6-9pm", [(18, 21)]), ("9am-noon", [(9, 12)]), ("18:00-02:00", [(18, 26)]),
        ("1-5pm", [(13, 17)]), ("9-5pm", [(9, 17)]), ("12-8pm", [(12, 20)]), ("12-6am", [(0, 6)]),
        ("9:00-12:00, 1:00-5:00", [(9, 12), (13, 17)]), ("14:00-18:00, 9:00-12:00", [(14, 18), (9, 12)]),
        ("9-3", [(9, 15)]), ("12-8", [(12, 20)]), ("09:00-6:00", [(9, 18)]), ("5:00-13:00", [(5, 13)]),
        ("08:00-00:00", [(8, 24)]), ("0:00-8:00", [(0, 8)]), ("24/7", [(0, 24)]), ("noon to midnight", [(12, 24)]),
        ("上午9点-晚上12点", [(9, 24)]), ("下午1点-5点半", [(13, 17.5)]), ("晚上8点到凌晨2点", [(20, 26)]),
        ("9点-晚上10点", [(9, 22)]), ("中午12點至晚上1點", [(12, 25)]), ("10:00-次日2:00", [(10, 26)]),
        ("早9点-晚9点", [(9, 21)]), ("1点-下午5点", [(13, 17)]), ("上午9:00-12:00, 下午2:00-6:00", [(9, 12), (14, 18)]),
    ],
)  # fmt: skip
def test_the_half_of_the_day_is_read_from_all_that_is_written(written, hours):
    assert [(start / 60, end / 60) for _, start, end in StaffSettings(hours=f"Mon {written}").hours] == hours


@pytest.mark.parametrize(
    "written",
    ["1:00-5:00", "9-11pm", "10-2am", "13:00-5:00", "09:00-05:00", "9-5, 7-10", "09:00-12:00, 01:00-05:00"],
)
def test_a_range_in_doubt_is_refused_with_spellings_that_are_not(written):
    with pytest.raises(ValidationError) as doubt:
        StaffSettings(hours=written)
    spellings = re.findall(r"`([\d:]+[ap]m-[\d:]+[ap]m)`", doubt.value.errors()[0]["msg"])
    assert len({StaffSettings(hours=spelling).hours for spelling in spellings}) == len(spellings) > 1


@given(st.integers(0, 23), st.integers(1, 23))
def test_any_shift_is_read_rightly_with_am_and_pm_and_never_wrongly_on_the_24_hour_clock(start, length):
    ends, shift = (start, (start + length) % 24), ((0, start * 60, (start + length) * 60),)
    with_words = "-".join(f"{hour % 12 or 12}{'am' if hour < 12 else 'pm'}" for hour in ends)
    assert StaffSettings(hours=f"Mon {with_words}").hours == shift
    try:
        assert StaffSettings(hours="Mon {:02}:00-{:02}:00".format(*ends)).hours == shift
    except ValidationError as doubt:
        assert with_words in str(doubt)  # noqa: PT017


@pytest.mark.parametrize(
    "written", ["Asia", "Taipei", "UTC+8", "../UTC", "/", "x" * 300, "[a]"], ids=lambda text: text[:9]
)
def test_a_wrong_time_zone_is_named_with_an_example(tmp_path, written):
    (tmp_path / "desk.yaml").write_text(f"timezone: {written}")
    with pytest.raises(ConfigError, match="Asia/Taipei" if written == "Taipei" else "Asia/Shanghai"):
        read_desk(tmp_path)


def test_a_time_zone_may_be_in_any_case(tmp_path):
    (tmp_path / "desk.yaml").write_text("timezone: asia/hong kong")
    assert read_desk(tmp_path).settings.timezone == ZoneInfo("Asia/Hong_Kong")
