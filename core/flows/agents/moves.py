"""The schemas in which a model gives an agent's next move."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, JsonValue
from pydantic_core import to_json

from core.base.schema import Frozen

DeclineReason = Literal["not_my_job", "no_information", "not_allowed", "unexpected_result"]


def _argument_as_text(value: JsonValue) -> str:
    return value if isinstance(value, str) else to_json(value).decode()


def _as_pairs(written: object) -> object:
    """Converts an object to a list of pairs.

    The schema has pairs because providers can't enforce an open object, but some models write an object anyway.
    """
    if isinstance(written, dict):
        return [{"name": name, "value": value} for name, value in written.items() if value is not None]
    return written


class Argument(Frozen):
    name: str
    value: Annotated[str, BeforeValidator(_argument_as_text)]


class Use(Frozen):
    do: Literal["use"]
    tool: str
    arguments: Annotated[tuple[Argument, ...], BeforeValidator(_as_pairs)] = ()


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
