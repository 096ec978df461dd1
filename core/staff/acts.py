"""The actions that a member of staff can take, whether in the console or in a staff chat."""

from typing import Literal

from core.frozen import Frozen
from core.messages import Attachment


class Actor(Frozen):
    id: str
    """An ID such as `slack:U123`, `telegram:42` or `console:mei`."""
    name: str


DESK = Actor(id="desk", name="desk")
"""The actor for what the desk does by itself, such as closing an idle ticket."""


class Reply(Frozen):
    do: Literal["reply"] = "reply"
    ticket: str
    text: str = ""
    attachments: tuple[Attachment, ...] = ()


class Note(Frozen):
    do: Literal["note"] = "note"
    ticket: str
    text: str = ""
    attachments: tuple[Attachment, ...] = ()


class Claim(Frozen):
    do: Literal["claim"] = "claim"
    ticket: str


class Close(Frozen):
    do: Literal["close"] = "close"
    ticket: str


class Decide(Frozen):
    do: Literal["approve", "reject"]
    approval: str


Act = Reply | Note | Claim | Close | Decide

Refusal = Literal["unknown", "empty", "closed", "already_claimed", "already_decided", "approval_pending"]
"""The reasons why an action can be refused. Each has a wording under the key `staff_refused_<refusal>`."""
