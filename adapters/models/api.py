"""The interface and the helpers that the OpenAI and Anthropic wire formats share."""

import re
from collections.abc import Mapping
from typing import Any, Protocol

from pydantic import BaseModel

from adapters.models.errors import CutOff
from adapters.models.providers import Dialect
from core.llm.model import Completion, ModelFailed, Prompt
from core.llm.prices import Usage

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL | re.IGNORECASE)

_KEPT = ("type", "description", "enum", "const")


class WireFormat(Protocol):
    path: str

    def headers(self, key: str | None) -> dict[str, str]: ...

    def body(self, prompt: Prompt, schema: dict[str, Any], dialect: Dialect) -> dict[str, object]: ...

    def read(self, response: bytes) -> Completion:
        """Parses a response. Raises `ModelFailed` if it has no answer, and `ValidationError` if it is malformed."""


def completion(text: str, usage: Usage, *, cut_short: str | None) -> Completion:
    """Returns the answer without the model's reasoning. Raises `ModelFailed` if it is empty or was cut short."""
    answer = _THOUGHT.sub("", text).rpartition("</think>")[2].strip()
    if cut_short in ("length", "max_tokens"):
        raise CutOff(f"no answer: cut off at the output cap ({cut_short}); see `reasoning_tokens`", usage, answer)
    if cut_short or not answer:
        raise ModelFailed(f"no answer: {cut_short or 'empty output'}", usage)
    return Completion(text=answer, usage=usage)


def merged(fields: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, Any]:
    """Adds `more` to a request's fields, at every depth. An object of another `type` replaces the one that is there."""
    result = dict(fields)
    for name, new in more.items():
        old = result.get(name)
        fits = isinstance(old, dict) and isinstance(new, dict) and new.get("type") in (None, old.get("type"))
        result[name] = merged(result[name], new) if fits else new
    return result


class ContentBlock(BaseModel):
    type: str
    text: str = ""


def text_of(blocks: list[ContentBlock]) -> str:
    """Joins the text blocks. The model's reasoning comes in other types of block, which are left out."""
    return "".join(block.text for block in blocks if block.type == "text")


class _OpenEnded(Exception):
    """Some part of the schema allows arbitrary keys or values, which strict decoding can't express."""


def strict_schema(schema: dict[str, Any]) -> dict[str, Any] | None:
    """Reduces a JSON Schema to what providers can enforce: every field is required and no others are allowed.

    Returns None if that would change the schema's meaning. Pydantic checks the dropped constraints on the response.
    """
    try:
        return _closed(schema)
    except _OpenEnded:
        return None


def _closed(schema: dict[str, Any]) -> dict[str, Any]:
    closed = {"$ref": schema["$ref"]} if "$ref" in schema else {key: schema[key] for key in _KEPT if key in schema}
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        closed["anyOf"] = [_closed(choice) for choice in choices]
    if schema.get("type") == "array":
        closed["items"] = _closed(schema.get("items", {}))
    for group in ("properties", "$defs"):
        if group in schema:
            closed[group] = {name: _closed(inner) for name, inner in schema[group].items()}
    if "properties" in schema:
        closed |= {"required": list(schema["properties"]), "additionalProperties": False}
    elif schema.get("type") == "object" or not closed.keys() - {"description"}:
        raise _OpenEnded
    return closed
