"""Parses a model's output into a validated answer."""

import json
from functools import lru_cache
from typing import Any, TypeVar

import json_repair
from pydantic import BaseModel, ValidationError

from core.text.masking import Masks, UnknownPlaceholder

AnswerT = TypeVar("AnswerT", bound=BaseModel)

_MAX_REPAIR_LENGTH = 8000  # Repairing JSON is slow, and blocks the event loop.


class UnusableOutput(Exception):
    """A model's output can't be used. The message says why, in words that the model can act on."""


@lru_cache(maxsize=256)
def schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    return shape.model_json_schema()


def parse_output(output: str, shape: type[AnswerT], masks: Masks) -> AnswerT:
    """Parses the output. It tolerates prose, code fences, loose syntax and extra fields, but no invalid value."""
    try:
        fields = _object_in(output)
        expected = schema_of(shape).get("properties", {})
        if expected and not fields.keys() & expected.keys():
            raise UnusableOutput(f"it has none of the fields {', '.join(expected)}")
        return shape.model_validate(_restored(fields, masks), extra="ignore")
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, found['loc']))}: {found['msg']}" for found in error.errors()[:5])
        raise UnusableOutput(masks.hide("; ".join(problems))) from error
    except UnknownPlaceholder as error:
        raise UnusableOutput(f"{error} stands for nothing you were given") from error
    except (RecursionError, ValueError) as error:
        raise UnusableOutput("it is not valid JSON") from error


def _object_in(output: str) -> dict[str, Any]:
    _, brace, rest = output.partition("{")
    found: object
    try:
        found, _ = json.JSONDecoder(strict=False).raw_decode(brace + rest)
    except ValueError:
        found = json_repair.loads(output) if brace and len(output) <= _MAX_REPAIR_LENGTH else None
    if isinstance(found, list):  # The prose before the answer had braces in it.
        found = next((item for item in reversed(found) if isinstance(item, dict)), None)
    if not isinstance(found, dict):
        raise UnusableOutput("it holds no JSON object")
    return found


def _restored(value: object, masks: Masks) -> object:
    if isinstance(value, dict):
        return {key: _restored(inner, masks) for key, inner in value.items()}
    if isinstance(value, list):
        return [_restored(inner, masks) for inner in value]
    # JSON can encode half of a surrogate pair, which no database or platform accepts.
    return masks.restore(value).encode(errors="ignore").decode() if isinstance(value, str) else value
