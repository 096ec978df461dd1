"""Turns the body of an HTTP or MCP response into a tool's result."""

from collections.abc import Mapping

from pydantic import JsonValue
from pydantic_core import from_json

from core.base.templates import RenderError, evaluate
from core.desk.tools.errors import OutcomeUnclear
from core.desk.tools.tool import HttpCall, McpCall

MAX_RESPONSE_BYTES = 1_000_000


def parsed_body(content: bytes) -> JsonValue:
    """Parses the content as JSON, or returns it as text if it is invalid or nested over 200 levels deep."""
    try:
        parsed: JsonValue = from_json(content, allow_inf_nan=False)
    except ValueError:
        return content.decode(errors="replace") or None
    return parsed


def result_of(call: HttpCall | McpCall, response: Mapping[str, object]) -> JsonValue:
    """Applies the call's `take` and `fields` to a response, which holds at least its `body`."""

    def with_fields(item: JsonValue) -> JsonValue:
        known = {"item": item, "body": response["body"]}
        added = {name: evaluate(source, known) for name, source in call.fields.items()}
        return (item if isinstance(item, dict) else {}) | added if added else item

    try:
        taken = evaluate(call.take, response)
        return [with_fields(row) for row in taken] if isinstance(taken, list) else with_fields(taken)
    except RenderError as error:
        raise OutcomeUnclear(f"its response is not as declared: {error}") from None
