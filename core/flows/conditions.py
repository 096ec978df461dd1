"""Describes each condition that a flow evaluated, with the values that it read, so that a trace can explain it."""

import re
from collections.abc import Collection, Mapping

from pydantic import JsonValue

from core.base.schema import Frozen
from core.text.sentences import clipped

_POINTER = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])([a-z_]\w*(?:\.\w+)*)(?![\w(])""", re.IGNORECASE)
_MOST_ITEMS, _MOST_CHARACTERS = 10, 200

LEFT_OUT = "…"
"""Stands in a trace for a value that is secret or too large to keep."""


class EvaluatedCondition(Frozen):
    condition: str
    held: bool
    step: str
    """The kind of the step that the condition belongs to."""
    values: dict[str, JsonValue]
    """The value behind each pointer in the condition, such as `order.state`."""


def values_read(source: str, seen: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    """Returns the value behind each pointer in an expression."""
    pointers = (found for found in _POINTER.findall(source) if found.split(".")[0] in seen)
    return {pointer: _resolve_pointer(pointer, seen) for pointer in pointers}


def _resolve_pointer(pointer: str, seen: Mapping[str, JsonValue]) -> JsonValue:
    found: JsonValue = dict(seen)
    for part in pointer.split("."):
        found = found.get(part) if isinstance(found, dict) else None
    return found


def values_for_trace(source: str, seen: Mapping[str, JsonValue], secret: Collection[str]) -> dict[str, JsonValue]:
    return {
        pointer: LEFT_OUT if value and any(part in secret for part in pointer.split(".")) else _shortened(value)
        for pointer, value in values_read(source, seen).items()
    }


def _shortened(value: JsonValue) -> JsonValue:
    match value:
        case str():
            return clipped(value, _MOST_CHARACTERS)
        case list() if len(value) <= _MOST_ITEMS and not any(isinstance(item, dict | list) for item in value):
            return [_shortened(item) for item in value]
        case list() | dict() if value:
            return LEFT_OUT
    return value
