"""What an HTTP tool's response means."""

import re
from contextlib import suppress

from pydantic import JsonValue
from pydantic_core import from_json

from core.templates import Unrendered, evaluate
from core.tools.calls import HttpCall
from core.tools.failures import Declined, OutcomeUnclear, ToolFailed, Unavailable

_CODE = re.compile(r"[\w .:-]{1,80}")


def interpret(http: HttpCall, status: int, content: bytes) -> JsonValue:
    values = {"status": status, "body": _parsed(content)}
    if status in http.declines:
        with suppress(Unrendered):
            code = evaluate(http.code, values)
            if isinstance(code, str | int) and _CODE.fullmatch(str(code)):
                raise Declined(str(code))
        raise Declined(str(status))
    answered = f"the back end answered {status}"
    if status in (408, 425, 429):
        raise Unavailable(answered)
    # A gateway error or a redirect to a receipt may come after the change was made.
    if status >= 500 or status in (302, 303):
        raise OutcomeUnclear(answered)
    if status >= 300:
        raise ToolFailed(answered)
    try:
        taken = evaluate(http.take, values)
        if isinstance(taken, list):
            return [_with_fields(http, row, values["body"]) for row in taken]
        return _with_fields(http, taken, values["body"])
    except Unrendered as error:
        raise OutcomeUnclear(f"its response is not as declared: {error}") from None


def _parsed(content: bytes) -> JsonValue:
    """Parses the content as JSON, or returns it as text if it is invalid or nested over 200 levels deep."""
    try:
        parsed: JsonValue = from_json(content, allow_inf_nan=False)
    except ValueError:
        return content.decode(errors="replace") or None
    return parsed


def _with_fields(http: HttpCall, item: JsonValue, body: JsonValue) -> JsonValue:
    added = {name: evaluate(source, {"item": item, "body": body}) for name, source in http.fields.items()}
    return (item if isinstance(item, dict) else {}) | added if added else item
