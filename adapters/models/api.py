"""What the two wire formats have in common."""

import re
from typing import Any, Protocol

from pydantic import BaseModel

from adapters.models.providers import Dialect
from core.models.model import Completion, ModelFailed, Prompt
from core.models.prices import Usage

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL | re.IGNORECASE)


class Api(Protocol):
    path: str

    def headers(self, key: str | None) -> dict[str, str]: ...

    def body(self, prompt: Prompt, schema: dict[str, Any], dialect: Dialect) -> dict[str, object]: ...

    def read(self, response: bytes) -> Completion:
        """Raises `ModelFailed` if it holds no answer, and `ValidationError` if it is not this API's."""


def completion(text: str, usage: Usage, *, cut_short: str | None) -> Completion:
    """The answer without the model's reasoning, if there is a whole one."""
    answer = _THOUGHT.sub("", text).rpartition("</think>")[2].strip()
    if cut_short or not answer:
        raise ModelFailed(f"no answer: {cut_short or 'empty output'}", usage)
    return Completion(text=answer, usage=usage)


class Block(BaseModel):
    type: str
    text: str = ""


def text_of(blocks: list[Block]) -> str:
    """Thinking comes in blocks of other types."""
    return "".join(block.text for block in blocks if block.type == "text")
