"""What a follow-up leans on."""

from core.frozen import Frozen


class Topic(Frozen):
    """The last question put to the documents."""

    question: str
    intent: str | None = None
