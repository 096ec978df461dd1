"""Runs changes through the ledger, so that one key makes at most one change even if the process crashes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import JsonValue

from core.tools.attempts import Invocation, attempt
from core.tools.failures import BadArguments, Declined, OutcomeUnclear, ToolFailed
from core.tools.office import Change


async def change(call: Invocation, key: str) -> JsonValue:
    try:
        return await _once(call, key)
    except ToolFailed as error:
        if call.tool.amount:
            _alert(call, key, "tool_failed", f"failed, and no money moved: {error}")
        raise
    except (OutcomeUnclear, asyncio.CancelledError) as error:
        why = str(error) or "the turn was cut short"
        _alert(call, key, "tool_unclear", f"may or may not have happened, so check the back end: {why}")
        raise


async def _once(call: Invocation, key: str) -> JsonValue:
    turn, tool, ledger = call.turn, call.tool, call.turn.services.office.ledger
    entry = Change(
        key=key,
        user=turn.message.user,
        tool=tool.name,
        fingerprint=call.fingerprint,
        trace_id=turn.recorder.trace_id,
        begun_at=turn.services.clock(),
    )
    if earlier := await ledger.begin(entry):
        if earlier.fingerprint != entry.fingerprint:
            raise BadArguments("this key belongs to a different change")
        call.step.note(begun_by=earlier.trace_id)
        if earlier.state == "done":
            return earlier.answer
        if earlier.state == "declined":
            raise Declined(str(earlier.answer))
        if not tool.idempotent:
            raise OutcomeUnclear("it was begun before, and is not declared `idempotent`")

    async with _evicting(call):
        try:
            result = await attempt(call, key, in_doubt=earlier is not None)
        except Declined as no:
            await ledger.settle(entry.model_copy(update={"state": "declined", "answer": no.code}))
            raise
        except (ToolFailed, BadArguments):
            await ledger.withdraw(key)
            raise
        await ledger.settle(entry.model_copy(update={"state": "done", "answer": result}))
    return result


@asynccontextmanager
async def _evicting(call: Invocation) -> AsyncIterator[None]:
    """Evicts cached reads before the call, in case the process dies, and again after it, for reads made meanwhile."""
    desk, named, cache = call.turn.desk, call.tool.evicts, call.turn.services.office.cache
    reads = (*desk.tools.values(), *desk.identity_tools.values())
    topics = [call.topic(read) for read in reads if read.cache_seconds and (named is None or read.name in named)]
    await cache.evict(topics)
    try:
        yield
    finally:
        await cache.evict(topics)


def _alert(call: Invocation, key: str, kind: str, what: str) -> None:
    record = call.arguments.get(call.turn.desk.settings.identity.record)
    about = f" for {record}" if record else ""
    call.turn.alert(kind, f"{call.tool.name} {key}", f"`{call.tool.name}`{about} (key {key}) {what}")
