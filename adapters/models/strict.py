"""A JSON Schema cut down to what providers can enforce. Pydantic checks the rest on the way back."""

from typing import Any

_KEPT = ("type", "description", "enum", "const")


class _OpenEnded(Exception):
    """Some part of the schema allows arbitrary keys or values, which strict decoding can't express."""


def strict(schema: dict[str, Any]) -> dict[str, Any] | None:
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
