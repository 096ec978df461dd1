"""Runs a tool. The caller has already checked that it is allowed, with `authorise` and `WHO_MUST_AGREE`."""

from collections.abc import Mapping

from core.context import Turn
from core.identity.failures import NeedsLink
from core.identity.links import linked_customer
from core.tools.attempts import Invocation
from core.tools.changing import change
from core.tools.failures import Declined
from core.tools.fingerprint import fingerprint
from core.tools.reading import ToolResult, read
from core.tools.tool import CUSTOMER, Tool

__all__ = ["ToolResult", "run_tool", "was_begun"]


async def run_tool(
    turn: Turn, tool: Tool, arguments: Mapping[str, object], *, key: str | None = None, fresh: bool = False
) -> ToolResult:
    """Returns the tool's checked result, or raises a `ToolError`.

    `fresh` makes a read ask the back end, with no stale result to fall back on. `key` is a change's idempotency key.
    Without one, the key is derived from the message, the tool and the arguments.
    """
    shown = {name: "***" if name in tool.secret else value for name, value in arguments.items()}
    with turn.recorder.step("tool", (tool.name, shown)) as step:
        step.note(tool=tool.name, arguments=shown)
        accepted = tool.accept(arguments)
        if tool.takes_customer:
            if (customer := await linked_customer(turn)) is None:
                raise NeedsLink
            accepted[CUSTOMER] = customer
        call = Invocation(turn, tool, accepted, step)
        try:
            if tool.changes:
                key = key or fingerprint(turn.message.key, call.fingerprint)
                step.note(key=key)
                result = ToolResult(value=await change(call, key))
            else:
                result = await read(call, fresh=fresh)
        except Declined as no:
            step.note(declined=no.code)
            raise
        step.note(result=result.value)
        step.output(result.value, cached=result.cached)
        return result


async def was_begun(turn: Turn, key: str) -> bool:
    """Checks whether the change with this key reached the back end, or may have."""
    return await turn.services.office.ledger.find(key) is not None
