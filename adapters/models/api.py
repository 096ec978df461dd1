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
        """Parses a response. Raises `ModelFailed` if it has no answer, and `ValidationError` if it is malformed."""


def completion(text: str, usage: Usage, *, cut_short: str | None) -> Completion:
    """Returns the answer without the model's reasoning. Raises `ModelFailed` if it is empty or was cut short."""
    answer = _THOUGHT.sub("", text).rpartition("</think>")[2].strip()
    if cut_short or not answer:
        raise ModelFailed(f"no answer: {cut_short or 'empty output'}", usage)
    return Completion(text=answer, usage=usage)


class Block(BaseModel):
    type: str
    text: str = ""


def text_of(blocks: list[Block]) -> str:
    """Joins the text blocks. The model's reasoning comes in other types of block, which are left out."""
    return "".join(block.text for block in blocks if block.type == "text")
