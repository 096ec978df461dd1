"""The `staff` section of `desk.yaml`."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, PositiveFloat

from core.base.schema import Frozen, Several
from core.desk.hours import Holidays, Hours
from core.text.language import Language

_CHAT_ID_PATTERNS = {"slack": r"[CG][^\s#/]+", "telegram": r"-[0-9]+"}
CHAT_ID_HINTS = {
    "slack": "Write the channel's ID, as C0123456789: it is at the foot of the channel's details.",
    "telegram": "Write the group's ID with its minus sign, as -1001234567890.",
}


def is_chat_id(platform: str, written: str) -> bool:
    return re.fullmatch(_CHAT_ID_PATTERNS[platform], written) is not None


ChatId = Annotated[str, BeforeValidator(lambda written: str(written) if isinstance(written, int) else written)]


def _checked_chat_ids(chats: dict[str, str]) -> dict[str, str]:
    for platform, chat in chats.items():
        if chat and not is_chat_id(platform, chat):
            raise ValueError(f"`{chat}` is not an ID. {CHAT_ID_HINTS[platform].rstrip('.')}")
    return chats


TeamChats = Annotated[dict[Literal["slack", "telegram"], ChatId], AfterValidator(_checked_chat_ids)]


def _checked_user_id(written: str) -> str:
    if not re.fullmatch(r"slack:[UW][A-Z0-9]+|telegram:[0-9]+", written):
        raise ValueError(f"`{written}` is not a user's ID. Write it as slack:U0123456789 or telegram:123456789")
    return written


ChatUser = Annotated[ChatId, AfterValidator(_checked_user_id)]


class StaffSettings(Frozen):
    language: Language | None = None
    """The language that staff read. The default is the desk's first language."""
    hours: Hours = ()
    holidays: Holidays = frozenset()
    teams: dict[str, TeamChats] = {}
    """Each team's own channel or group."""
    approvers: Several[ChatUser] | None = None
    """Who may approve or reject from a staff chat. The default is everyone in it."""
    first_reply_minutes: PositiveFloat = 15
    waiting_notice_minutes: PositiveFloat = 10
    close_idle_hours: PositiveFloat = 24
    close_unclaimed_days: PositiveFloat = 7
    rate_answers: bool = True
    weekly_digest: bool = True
