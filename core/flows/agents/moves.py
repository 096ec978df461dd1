"""The schemas in which a model gives an agent's next move."""

from typing import Literal

from pydantic import Field

from core.base.schema import Frozen
from core.llm.arguments import ModelArguments

DeclineReason = Literal["not_my_job", "no_information", "not_allowed", "unexpected_result"]


class Use(Frozen):
    do: Literal["use"]
    tool: str
    arguments: ModelArguments = ()


class Question(Frozen):
    do: Literal["ask"]
    question: str


class Answer(Frozen):
    do: Literal["answer"]
    quotes: tuple[str, ...]
    answer: str


class Decline(Frozen):
    do: Literal["decline"]
    reason: DeclineReason
    can_offer: str = ""


class Move(Frozen):
    thought: str
    action: Use | Question | Answer | Decline = Field(discriminator="do")


class Conclusion(Frozen):
    thought: str
    action: Answer | Decline = Field(discriminator="do")


class Errand(Frozen):
    thought: str
    action: Use | Question | Decline = Field(discriminator="do")
