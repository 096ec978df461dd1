"""Parses and checks the tool arguments that a model wrote."""

import json
import re
from collections.abc import Mapping

from pydantic import JsonValue

from core.agents.moves import Use
from core.agents.work import Work
from core.flows.doing.collecting import collect
from core.flows.steps import Collect
from core.replies.grounding import invented
from core.tools.failures import BadArguments
from core.tools.shapes import Shape
from core.tools.tool import Arguments, Tool


def as_written(use: Use, shapes: Mapping[str, Shape]) -> dict[str, object]:
    written: dict[str, object] = {}
    for argument in (each for each in use.arguments if each.value.strip() not in ("", "null")):
        is_nested = argument.name in shapes and shapes[argument.name].type in ("list", "object")
        try:
            written[argument.name] = json.loads(argument.value) if is_nested else argument.value
        except (ValueError, RecursionError):
            raise BadArguments(f"`{argument.name}` must be JSON") from None
    return written


async def arguments_for(work: Work, tool: Tool, use: Use) -> Arguments:
    """Returns the arguments for the tool. Raises `BadArguments` if the model made one up.

    Secret arguments are collected from the customer, and so is the protected record unless a tool's result gave it.
    """
    written, record = as_written(use, tool.arguments), work.turn.desk.settings.identity.record
    from_customer = list(tool.secret)
    if record in tool.arguments and not tool.public and not _in_a_result(work, written.get(record)):
        from_customer.insert(0, record)
    for name in from_customer:
        written[name] = await collect(Collect(collect=name), work.context)
    accepted = tool.accept(written)
    for name in accepted.keys() - from_customer:
        _check_source(work, name, tool.arguments[name], accepted[name], verbatim=tool.changes)
    return accepted


def _in_a_result(work: Work, record: object) -> bool:
    results = (text for each in work.seen if each.kind == "result" for text in each.evidence)
    return bool(record) and any(re.search(rf'[:,\[]"?{re.escape(str(record))}"?[,\]}}]', text) for text in results)


def _check_source(work: Work, name: str, shape: Shape | None, value: JsonValue, *, verbatim: bool) -> None:
    """Raises `BadArguments` unless the value comes from the customer or from evidence.

    A made-up figure would come back in the result as evidence, and made-up words would appear in a confirmation.
    """
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_source(work, name, ((shape and shape.fields) or {}).get(key), inner, verbatim=verbatim)
    elif isinstance(value, list):
        for inner in value:
            _check_source(work, name, shape and shape.items, inner, verbatim=verbatim)
    elif value is not None and not isinstance(value, bool) and not (shape and shape.choices):
        sources, fold = [*work.heard, *map(str, work.given.values()), *work.evidence], work.turn.desk.fold
        if shape and shape.type == "date":
            # A date such as "next Friday" has to be computed, and the customer sees it before confirming a change.
            return
        if why := invented(str(value), sources):
            raise BadArguments(f"`{name}`: {why}, nor in what the customer said")
        if verbatim and isinstance(value, str) and not any(fold(value) in fold(source) for source in sources):
            raise BadArguments(f"`{name}` must be copied from the customer's words or from a result")
