"""What a conversation remembers between turns. It is stored whole, as JSON, with each turn."""

from datetime import datetime

from pydantic import BaseModel

from core.frozen import Frozen
from core.text.language import Language
from core.tracing.trace import Outcome


class Exchange(Frozen):
    customer: str
    desk: str
    outcome: Outcome


class Topic(Frozen):
    """The last question put to the documents, which a follow-up leans on."""

    question: str
    intent: str | None = None
    passages: tuple[str, ...] = ()
    """The scope entries that find what answered it."""


class Conversation(BaseModel):
    language: Language | None = None
    last_turn_at: datetime | None = None
    recent: list[Exchange] = []
    topic: Topic | None = None
