"""The `retention` section of `desk.yaml`."""

import math
from typing import Annotated

from pydantic import BeforeValidator, Field

from core.frozen import Frozen


def _days(written: object) -> float:
    """Parses a number of days. The minimum is one, because a platform may deliver a message again for that long."""
    if written in ("forever", math.inf):
        return math.inf
    if not (str(written).isdecimal() and int(str(written)) >= 1):
        raise ValueError("this should be a whole number of days from 1 up, or `forever`")
    return min(int(str(written)), 36_500)


Days = Annotated[float, BeforeValidator(_days)]


class Retention(Frozen):
    message_days: Days = 365
    trace_days: Days | None = None
    """A trace quotes its message, so it is never kept longer."""
    ticket_days: Days | None = None
    """Days are counted from when the ticket was closed. The default is `message_days`."""
    file_days: Days = 30
    replay_days: Days = 30
    audit_days: Days = Field(default=730, ge=30)
    """The minimum is 30 days, because the audit log also stops a staff command or a digest from being repeated."""

    @property
    def days_of_traces(self) -> float:
        return min(self.trace_days or math.inf, self.message_days)

    @property
    def days_of_tickets(self) -> float:
        return self.ticket_days or self.message_days

    @property
    def days_of_files(self) -> float:
        return min(self.file_days, self.days_of_tickets)

    @property
    def days_of_recordings(self) -> float:
        return min(self.replay_days, self.days_of_traces)
