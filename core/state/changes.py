"""What a turn knows of the changes that its message has set off, so that none goes unreported."""

from dataclasses import dataclass, field
from typing import Literal

from core.state.draft import Draft


@dataclass
class BegunChange:
    tool: str
    state: Literal["begun", "done", "declined", "failed"] = "begun"
    """A change that is still `begun` when the turn ends may or may not have happened."""
    is_reported: bool = False


@dataclass
class TurnChanges:
    by_key: dict[str, BegunChange] = field(default_factory=dict)
    """The changes by idempotency key, including those of earlier attempts at this turn, which a crash cut short."""
    reports: list[Draft] = field(default_factory=list)
    """The reports of the changes that were made. They are sent whatever else goes wrong in the turn."""

    @property
    def effective(self) -> dict[str, BegunChange]:
        """The changes that happened, or may have."""
        return {key: change for key, change in self.by_key.items() if change.state in ("begun", "done")}

    @property
    def unclear(self) -> list[BegunChange]:
        return [change for change in self.by_key.values() if change.state == "begun"]
