"""What a member of staff can do to a ticket, from the console, a staff chat or the API."""

from typing import Literal

from core.base.messages import Attachment
from core.base.roles import Role
from core.base.schema import Frozen
from core.state.tickets import Ticket


class Actor(Frozen):
    id: str
    """An ID such as `slack:U123`, `telegram:42`, `console:mei` or `api:mei`."""
    name: str
    role: Role = "admin"

    @classmethod
    def of_account(cls, name: str) -> "Actor":
        return cls(id=f"console:{name}", name=name)

    @property
    def person(self) -> str:
        """The ID under which the actor holds tickets. An account is one person, in the console and through the API."""
        return self.of_account(self.name).id if self.id.startswith("api:") else self.id

    def holds(self, ticket: Ticket) -> bool:
        # A ticket that was claimed under release 0.1.0 has only the name.
        return ticket.claimed_by_id == self.person if ticket.claimed_by_id else ticket.claimed_by == self.name


DESK = Actor(id="desk", name="desk")
"""The actor for what the desk does by itself, such as closing an idle ticket."""


class _Action(Frozen):
    seen: int | None = None
    """The number of the thread's lines that the actor has seen. If it is given, newer messages stop the action."""
    take_over: bool = False
    """Whether the actor has agreed to take the ticket from whoever holds it."""


class StaffReply(_Action):
    do: Literal["reply"] = "reply"
    ticket: str
    text: str = ""
    attachments: tuple[Attachment, ...] = ()


class StaffNote(_Action):
    do: Literal["note"] = "note"
    ticket: str
    text: str = ""
    attachments: tuple[Attachment, ...] = ()


class ClaimTicket(_Action):
    do: Literal["claim"] = "claim"
    ticket: str


class ReleaseTicket(_Action):
    do: Literal["release"] = "release"
    ticket: str


class AssignTicket(_Action):
    do: Literal["assign"] = "assign"
    ticket: str
    account: str


class CloseTicket(_Action):
    do: Literal["close"] = "close"
    ticket: str


class ReopenTicket(_Action):
    do: Literal["reopen"] = "reopen"
    ticket: str


class DecideApproval(_Action):
    do: Literal["approve", "reject"]
    approval: str
    reason: str = ""
    """What the customer is told about a rejection."""


HolderAction = StaffReply | ClaimTicket | ReleaseTicket | AssignTicket | CloseTicket
"""The actions that are left to the person who holds the ticket, if anyone does."""
StaffAction = HolderAction | StaffNote | ReopenTicket | DecideApproval

ActionRefusal = Literal[
    "unknown",
    "empty",
    "closed",
    "not_closed",
    "held",
    "moved",
    "already_claimed",
    "not_claimed",
    "no_account",
    "newer_ticket",
    "not_approver",
    "already_decided",
    "withdrawn",
    "approval_pending",
]
"""The reasons why an action can be refused. Each has a wording under the key `staff_refused_<refusal>`."""
