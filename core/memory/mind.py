"""The memory state of one turn."""

from dataclasses import dataclass, field

from core.memory.memory import Memory
from core.values.scan import Scan


@dataclass
class Mind:
    """What one turn has read from memory and will write to it."""

    scan: Scan | None = None
    """The scan of the message for values, if there was one."""
    may_hold_proof: bool = True
    """Whether digits that no rule recognised might still be an attempt at a proof."""
    lost_for_a_name: bool = False
    """Whether the message refers to something from the past that is not in memory."""
    stored: list[Memory] | None = None
    """The user's memories, once they have been looked up."""
    written: list[Memory] = field(default_factory=list)
    """The new memories, which are stored when the turn commits."""
