"""What a conversation remembers between turns. It is stored whole, as JSON, with each turn."""

from datetime import datetime

from pydantic import BaseModel

from core.answers.topic import Topic
from core.frozen import Frozen
from core.text.language import Language
from core.tracing.trace import Outcome


class Exchange(Frozen):
    customer: str
    desk: str
    outcome: Outcome


class Conversation(BaseModel):
    language: Language | None = None
    last_turn_at: datetime | None = None
    recent: list[Exchange] = []
    topic: Topic | None = None
