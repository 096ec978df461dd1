"""Makes one call of a tool, with retries, and checks its result."""

from dataclasses import dataclass
from functools import cached_property

import stamina
from pydantic import JsonValue
from pydantic_core import to_json

from core.context import Turn
from core.templates import Unrendered, evaluate
from core.tools.failures import OutcomeUnclear, ToolError, ToolFailed, Unavailable
from core.tools.fingerprint import fingerprint
from core.tools.office import Topic
from core.tools.shapes import Misshapen, conform
from core.tools.tool import MAX_RESULT_BYTES, Arguments, Tool
from core.tracing.recorder import OpenStep


@dataclass(frozen=True)
class Invocation:
    turn: Turn
    tool: Tool
    arguments: Arguments
    step: OpenStep

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.turn.message.user, self.tool.name, self.arguments)

    def topic(self, read: Tool) -> Topic:
        """Returns the cache topic for the results of `read` that concern the same record as this call."""
        identity = self.turn.desk.settings.identity
        record = self.arguments.get(identity.record) if identity.record in read.arguments else None
        narrow = record is not None and not read.arguments[identity.record].optional
        return Topic(read.name, identity.canonical(str(record)) if narrow else "")


async def attempt(call: Invocation, key: str | None = None, *, in_doubt: bool = False) -> JsonValue:
    """Returns the checked result. `in_doubt` says that an earlier attempt at this change may have succeeded."""
    tool = call.tool
    repeatable = (Unavailable, OutcomeUnclear) if tool.idempotent or not tool.changes else (Unavailable,)
    wait = tool.retry.wait_seconds
    tries = stamina.retry_context(
        on=repeatable, attempts=tool.retry.attempts, timeout=None, wait_initial=wait, wait_jitter=wait / 2
    )
    try:
        async for this in tries:
            with this:
                call.step.note(attempts=this.num)
                try:
                    raw = await call.turn.services.office.runner.call(tool, call.arguments, key)
                except OutcomeUnclear:
                    in_doubt = True
                    raise
        return _checked(call, raw)
    except ToolError as error:
        if isinstance(error, OutcomeUnclear):
            if tool.changes:
                raise
            raise ToolFailed(str(error)) from error
        # Even a refusal is inconclusive here, since it may mean that the earlier attempt is still in progress.
        if tool.changes and in_doubt:
            raise OutcomeUnclear(f"one attempt may have got through, and the next ended in: {error}") from error
        raise


def _checked(call: Invocation, raw: JsonValue) -> JsonValue:
    """Validates the result. The back end has already acted, so an invalid result raises `OutcomeUnclear`."""
    tool = call.tool
    try:
        result = conform(tool.result, raw) if tool.result else raw
        if len(to_json(result)) > MAX_RESULT_BYTES:
            raise OutcomeUnclear(f"its result is over {MAX_RESULT_BYTES:,} bytes; declare only the fields needed")
        for check in tool.check:
            if not evaluate(check, call.arguments | {"result": result}):
                raise OutcomeUnclear(f"its result fails the check `{check}`")
    except (Misshapen, Unrendered, ValueError) as error:
        raise OutcomeUnclear(f"its result is not as declared: {error}") from error
    return result
