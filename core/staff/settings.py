"""The `staff` section of `desk.yaml`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, PositiveFloat

from core.frozen import Frozen
from core.staff.hours import Holidays, Hours
from core.text.language import Language

ChatId = Annotated[str, BeforeValidator(lambda written: str(written) if isinstance(written, int) else written)]


class StaffSettings(Frozen):
    language: Language | None = None
    """Of what staff read. The default is the desk's first."""
    hours: Hours = ()
    holidays: Holidays = frozenset()
    teams: dict[str, dict[Literal["slack", "telegram"], ChatId]] = {}
    """Each team's own channel or group."""
    first_reply_minutes: PositiveFloat = 15
    waiting_notice_minutes: PositiveFloat = 10
    close_idle_hours: PositiveFloat = 24
    close_unclaimed_days: PositiveFloat = 7
    rate_answers: bool = True
