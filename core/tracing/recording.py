"""What a turn started from and what it looked up. With the tool results in its trace, it can be taken again."""

from datetime import datetime

from pydantic import JsonValue

from core.desk.rollout import Mode
from core.dialogue.state import Conversation
from core.frozen import Frozen
from core.messages import Inbound


class Recording(Frozen):
    message: Inbound
    conversation: Conversation
    at: datetime
    mode: Mode = "auto"
    answers: dict[str, JsonValue] = {}
    """The first answer to each look-up in the records, the register and the ledger."""


def question(method: str, about: object) -> str:
    """A look-up's key in `Recording.answers`."""
    return f"{method} {about}" if isinstance(about, str) else method
