"""The exceptions that stop a flow's run before its last step."""

from dataclasses import dataclass, field

from core.state.draft import Draft
from core.state.task import ProposedAction
from core.tracing.recorder import Interruption


class Ending(Interruption):
    """The base class of early stops. Two endings are equal if they would look the same to the customer."""


@dataclass
class Asking(Ending):
    value: str
    question: Draft


@dataclass
class Choosing(Ending):
    choice: str
    question: Draft = field(compare=False)


@dataclass
class Confirming(Ending):
    action: ProposedAction
    question: str


@dataclass
class Approving(Ending):
    action: ProposedAction
    description: str


@dataclass
class HandingOff(Ending):
    reason: str
    priority: str = "normal"
    note: str = ""


@dataclass
class Stopped(Ending):
    """The flow can't continue, and `reply` tells the customer why."""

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
    """The reply to send if the failure is a refusal rather than a fault. Such a step is not retried."""

    def __str__(self) -> str:
        return self.why
