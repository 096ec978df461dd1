"""A turn's starting state and look-ups. With the tool results in its trace, they let the turn be replayed."""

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
    """The first answer to each look-up in the stored history, the identity store and the ledger."""


def question(method: str, about: object) -> str:
    """Returns a look-up's key in `Recording.answers`."""
    return f"{method} {about}" if isinstance(about, str) else method
