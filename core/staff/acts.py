"""What a member of staff can do. The console and the chat tools both come down to these."""

from typing import Literal

from core.frozen import Frozen
from core.messages import Attachment


class Actor(Frozen):
    id: str
    """As `slack:U123`, `telegram:42` or `console:mei`."""
    name: str


DESK = Actor(id="desk", name="desk")
"""The desk itself, as when it closes an idle ticket."""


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
"""Why an act changed nothing. Each is worded under the key `staff_refused_<refusal>`."""
