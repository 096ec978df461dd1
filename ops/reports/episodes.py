"""A conversation as a report counts it: a run of turns with no long silence, and how it ended."""

from dataclasses import dataclass
from datetime import datetime

from adapters.store.report_rows import TicketFacts, TurnFacts
from ops.reports.figures import Ending

_AFTER: dict[str, Ending] = {
    "answered": "went_quiet",
    "done": "went_quiet",
    "asked": "left_midway",
    "confirm": "left_midway",
    "handoff": "handed_off",
}
_CONFIRMS = {("thanks", "went_quiet"), ("solved", "went_quiet"), ("solved", "left_midway")}
"""Thanks for a question or an apology is only good manners."""


@dataclass(slots=True)
class Episode:
    active_until: datetime
    """Its last turn, or the close of its ticket: waiting for staff is no silence."""
    opening: TurnFacts | None = None
    """The customer's first message. One with none, as a late rating alone, is no conversation."""
    is_earlier: bool = False
    """It began before the turns that were read."""
    standing: Ending = "small_talk"
    """How it ends if no more is said."""
    blameless: TurnFacts | None = None
    """The last request, unless that has been counted as failed."""

    @property
    def went_to_staff(self) -> bool:
        return self.standing in ("handed_off", "staff_confirmed")

    def hear(self, turn: TurnFacts, is_helpful: bool | None) -> None:
        """`is_helpful` is the mark that its reply got, whenever that was given."""
        self.active_until = max(self.active_until, turn.at)
        if turn.kind in ("staff", "rating"):
            return
        self.opening = self.opening or turn
        if self.went_to_staff:
            if turn.kind == "solved":  # thanks may be for no more than a place in the queue
                self.standing = "staff_confirmed"
        elif turn.kind == "request":
            marked: Ending = "confirmed" if is_helpful else "unresolved"
            self.standing = _AFTER.get(turn.outcome, "unresolved") if is_helpful is None else marked
        elif (turn.kind, self.standing) in _CONFIRMS:
            self.standing = "confirmed"

    def hand_off(self, ticket: TicketFacts, is_rated_well: bool | None, now: datetime) -> None:
        self.active_until = max(self.active_until, ticket.closed_at or now)
        self.standing = "staff_confirmed" if is_rated_well else "handed_off"

    def ending(self, silent_since: datetime) -> Ending:
        is_settled = self.went_to_staff or self.standing == "confirmed" or self.active_until < silent_since
        return self.standing if is_settled else "open"
