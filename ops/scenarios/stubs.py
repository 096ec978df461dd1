"""A stubbed back end for scenarios and replays. It never makes a real change."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from pydantic import JsonValue
from pydantic_core import from_json, to_json

from core.desk.tools.errors import Declined, OutcomeUnclear, ToolFailed
from core.desk.tools.shapes import Shape, conform
from core.desk.tools.tool import Arguments, Tool
from core.state.ports import Runner
from core.tracing.trace import Step
from ops.scenarios.scenario import ScenarioCall, Stub

_HIDDEN = "***"
_PLAIN: Mapping[str, JsonValue] = {"number": 0, "integer": 0, "boolean": True, "date": "2000-01-01", "list": []}


class StubbedRunner:
    """Answers tool calls from stubs.

    If a call has no stub and `real` is given, a read goes to `real` and a change gets a made-up result. Without `real`,
    such a call fails.
    """

    def __init__(self, real: Runner | None) -> None:
        self._real = real
        self._stubs: list[Stub] = []

    def add(self, stubs: Sequence[Stub]) -> None:
        """Adds stubs that take priority over earlier ones. Several new stubs for the same call are used in order."""
        self._stubs = with_added(self._stubs, stubs)

    async def call(self, tool: Tool, arguments: Arguments, key: str | None) -> JsonValue:
        fitting = [each for each in self._stubs if fits(each, tool.name, arguments)]
        if not fitting:
            if self._real is None:
                raise ToolFailed("no result was recorded for this call")
            return _made_up(tool.result, arguments) if tool.changes else await self._real.call(tool, arguments, key)
        stub, *others = fitting
        if any(_same_call(stub, other) for other in others):
            self._stubs.remove(stub)
        if stub.declined is not None:
            raise Declined(stub.declined)
        if stub.fails:
            raise ToolFailed("the back end is down") if stub.fails == "down" else OutcomeUnclear("no answer came")
        return result_of(stub, tool, arguments)


def with_added(stubs: Sequence[Stub], new: Sequence[Stub]) -> list[Stub]:
    return [*new, *(old for old in stubs if not any(_same_call(old, stub) for stub in new))]


def fits(call: ScenarioCall, tool: str, arguments: Mapping[str, JsonValue]) -> bool:
    """Returns whether a call matches. YAML values are read as text, so the text `899` also matches the number 899."""
    return call.tool == tool and all(
        _HIDDEN in (wanted, arguments.get(name)) or arguments.get(name) in (wanted, _typed(wanted))
        for name, wanted in call.arguments.items()
    )


def result_of(stub: Stub, tool: Tool, arguments: Arguments) -> JsonValue:
    """Returns the stub's result, and raises if it does not have the tool's declared shape.

    A string is parsed as JSON if possible, unless the tool returns text.
    """
    if stub.result is None and tool.changes:
        return _made_up(tool.result, arguments)
    is_text = tool.result is not None and tool.result.type == "text"
    result = stub.result if is_text else _typed(stub.result)
    return conform(tool.result, result) if tool.result else result


def recorded_stubs(steps: Iterable[Step], tools: Mapping[str, Tool]) -> list[Stub]:
    """Returns stubs that repeat the results and failures of a past turn's tool calls."""
    return [_recorded(step, tools) for step in steps if step.name == "tool" and step.notes.get("tool") in tools]


def _recorded(step: Step, tools: Mapping[str, Tool]) -> Stub:
    notes, shape = step.notes, tools[str(step.notes["tool"])].result
    call = {"tool": notes["tool"], "with": notes["arguments"]}
    if "declined" in notes:
        return Stub.model_validate(call | {"declined": notes["declined"]})
    if "result" not in notes or "stale_because" in notes:
        is_unclear = (step.error or "").startswith((OutcomeUnclear.__name__, "CancelledError"))
        return Stub.model_validate(call | {"fails": "unclear" if is_unclear else "down"})
    result = notes["result"] if shape and _types_all(shape) else to_json(notes["result"]).decode()
    return Stub.model_validate(call | {"result": result})


def _types_all(shape: Shape | None) -> bool:
    """Returns whether the shape declares a type for every part, so that values read from YAML can be converted back."""
    if shape is None or shape.type == "any":
        return False
    if shape.type == "object":
        return shape.fields is not None and all(map(_types_all, shape.fields.values()))
    return shape.type != "list" or _types_all(shape.items)


def _same_call(one: ScenarioCall, other: ScenarioCall) -> bool:
    return (one.tool, one.arguments) == (other.tool, other.arguments)


def _typed(written: JsonValue) -> JsonValue:
    if isinstance(written, str):
        with suppress(ValueError):
            written = from_json(written, allow_inf_nan=False)
    return written


def _made_up(shape: Shape | None, arguments: Arguments, name: str = "") -> JsonValue:
    """Makes up a result of the declared shape. A field with the same name as an argument gets that argument's value."""
    if arguments.get(name) is not None:
        return arguments[name]
    if shape is None or shape.optional:
        return None
    if shape.type == "object":
        return {field: _made_up(inner, arguments, field) for field, inner in (shape.fields or {}).items()}
    return shape.choices[0] if shape.choices else _PLAIN.get(shape.type, "STUB")
