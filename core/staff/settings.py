"""The `staff` section of `desk.yaml`."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, PositiveFloat

from core.frozen import Frozen
from core.staff.chat_ids import HOW_TO_WRITE, is_chat_id
from core.staff.hours import Holidays, Hours
from core.text.language import Language

ChatId = Annotated[str, BeforeValidator(lambda written: str(written) if isinstance(written, int) else written)]


def _by_id(chats: dict[str, str]) -> dict[str, str]:
    for platform, chat in chats.items():
        if chat and not is_chat_id(platform, chat):
            raise ValueError(f"`{chat}` is not an ID. {HOW_TO_WRITE[platform].rstrip('.')}")
    return chats


TeamChats = Annotated[dict[Literal["slack", "telegram"], ChatId], AfterValidator(_by_id)]


class StaffSettings(Frozen):
    language: Language | None = None
    """The language that staff read. The default is the desk's first language."""
    hours: Hours = ()
    holidays: Holidays = frozenset()
    teams: dict[str, TeamChats] = {}
    """Each team's own channel or group."""
    first_reply_minutes: PositiveFloat = 15
    waiting_notice_minutes: PositiveFloat = 10
    close_idle_hours: PositiveFloat = 24
    close_unclaimed_days: PositiveFloat = 7
    rate_answers: bool = True
    weekly_digest: bool = True
