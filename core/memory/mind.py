from dataclasses import dataclass, field

from core.memory.memory import Memory
from core.values.scan import Scan


@dataclass
class Mind:
    """One turn's dealings with memory."""

    scan: Scan | None = None
    """The message as it was searched for values, if it was."""
    may_hold_proof: bool = True
    """Whether digits that no rule recognised might still be an attempt at one."""
    lost_for_a_name: bool = False
    """Whether the message points back at something that is not remembered."""
    stored: list[Memory] | None = None
    """The user's memories, once they have been looked up."""
    written: list[Memory] = field(default_factory=list)
    """For the turn's commit."""
