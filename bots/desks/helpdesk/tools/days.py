from datetime import date, timedelta


class Declined(Exception):
    """A clear no."""


def working_days(first: date, last: date) -> dict[str, int]:
    """How many days from Monday to Friday lie between two dates, both included.

    ---
    risk: read
    public: true
    """
    if not 0 <= (last - first).days <= 366:
        raise Declined("dates_out_of_order_or_over_a_year")
    days = (first + timedelta(offset) for offset in range((last - first).days + 1))
    return {"working_days": sum(day.weekday() < 5 for day in days)}
