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
"""The pairs of a turn's kind and the ending so far that count as a confirmation. Thanks after the bot's question or
apology is only politeness, so it does not count.
"""


@dataclass(slots=True)
class Episode:
    active_until: datetime
    """The time of its last turn, or when its ticket was closed. Waiting for staff does not count as being idle."""
    opening: TurnFacts | None = None
    """The customer's first message. An episode without one, such as a late rating, is not counted as a conversation."""
    is_earlier: bool = False
    """Whether it began before the first turn that was read."""
    ending_so_far: Ending = "small_talk"
    """The ending that it has if no more turns follow."""
    last_request: TurnFacts | None = None
    """The last request, unless it has already been counted as failed or was marked helpful."""

    @property
    def went_to_staff(self) -> bool:
        return self.ending_so_far in ("handed_off", "staff_confirmed")

    def add_turn(self, turn: TurnFacts, is_helpful: bool | None) -> None:
        """Updates the episode with a turn. `is_helpful` is the rating of the turn's reply, whenever it was given."""
        self.active_until = max(self.active_until, turn.at)
        if turn.kind in ("staff", "rating"):
            return
        self.opening = self.opening or turn
        if self.went_to_staff:
            if turn.kind == "solved":  # # Thanks is not enough here, because it may only be for being put in the queue.
                self.ending_so_far = "staff_confirmed"
        elif turn.kind == "request":
            marked: Ending = "confirmed" if is_helpful else "unresolved"
            self.ending_so_far = _AFTER.get(turn.outcome, "unresolved") if is_helpful is None else marked
        elif (turn.kind, self.ending_so_far) in _CONFIRMS:
            self.ending_so_far = "confirmed"

    def hand_off(self, ticket: TicketFacts, is_rated_well: bool | None, now: datetime) -> None:
        self.active_until = max(self.active_until, ticket.closed_at or now)
        self.ending_so_far = "staff_confirmed" if is_rated_well else "handed_off"

    def ending(self, silent_since: datetime) -> Ending:
        is_settled = self.went_to_staff or self.ending_so_far == "confirmed" or self.active_until < silent_since
        return self.ending_so_far if is_settled else "open"
