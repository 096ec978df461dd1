"""The hand-off state of one turn."""

from dataclasses import dataclass, field

from core.memory.memory import Memory
from core.staff.tickets import FOR_APPROVAL, Approval, Line, Rating, Ticket


@dataclass
class Case:
    """The ticket that a turn found, and what the turn adds to it."""

    found: Ticket | None = None
    """The conversation's ticket when the turn began."""
    ticket: Ticket | None = None
    """The ticket with this turn's changes."""
    events: list[Line] = field(default_factory=list)
    approvals: list[Approval] = field(default_factory=list)
    rating: Rating | None = None
    memories: list[Memory] = field(default_factory=list)
    """The memories to show on the card of a ticket that this turn opens."""

    @property
    def open_ticket(self) -> Ticket | None:
        return self.ticket if self.ticket and self.ticket.status != "closed" else None

    @property
    def is_claimed(self) -> bool:
        return self.ticket is not None and self.ticket.status == "claimed"

    @property
    def awaits_person(self) -> bool:
        return self.ticket is not None and self.ticket.status == "waiting" and self.ticket.reason != FOR_APPROVAL
