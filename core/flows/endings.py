"""The ways a run stops before its last step."""

from dataclasses import dataclass

from core.flows.task import Action
from core.replies.draft import Draft
from core.tracing.recorder import Interruption


class Ending(Interruption):
    """Two endings are equal if the customer could not tell them apart."""


@dataclass
class Asking(Ending):
    value: str
    question: Draft


@dataclass
class Confirming(Ending):
    action: Action
    question: str


@dataclass
class Approving(Ending):
    action: Action
    description: str


@dataclass
class HandingOff(Ending):
    reason: str
    priority: str = "normal"
    note: str = ""


@dataclass
class Stopped(Ending):
    """It can go no further, and `reply` says why."""

    reply: Draft


@dataclass
class Undecided(Ending):
    """No rule of a decision applies."""


@dataclass
class Failed(Exception):
    """A step failed. `code` is what its fallback sees as `failure`."""

    code: str
    why: str
    reply: Draft | None = None
    """Set if it is a plain no rather than a fault: trying again won't help, and this is what to say."""

    def __str__(self) -> str:
        return self.why
