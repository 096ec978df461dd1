"""Runs one tool call: a read through the cache, or a change through the ledger, so that one key makes at most one
change.

Whether the call is allowed is decided before, in `permissions.py`.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

import stamina
from pydantic import JsonValue
from pydantic_core import to_json

from core.base.ids import TraceId, fingerprint
from core.base.schema import Frozen
from core.base.templates import RenderError, evaluate
from core.desk.settings import IdentitySettings
from core.desk.tools.errors import BadArguments, Declined, NeedsLink, OutcomeUnclear, ToolError, ToolFailed, Unavailable
from core.desk.tools.shapes import Misshapen, conform
from core.desk.tools.tool import CUSTOMER, MAX_RESULT_BYTES, Arguments, Tool
from core.state.changes import BegunChange
from core.state.ports import CacheEntry, CacheTopic, LedgerEntry
from core.state.turn import Turn
from core.tools.links import linked_customer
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

    def topic(self, read: Tool) -> CacheTopic:
        """Returns the cache topic for the results of `read` that concern the same record as this call."""
        identity = self.turn.desk.settings.identity
        return cache_topic(read, identity, self.arguments.get(identity.record))


def cache_topic(read: Tool, identity: IdentitySettings, record: JsonValue) -> CacheTopic:
    """Returns the topic of the results of `read` that may concern the record."""
    argument = read.arguments.get(identity.record)
    is_narrow = record is not None and argument is not None and not argument.optional
    return CacheTopic(read.name, identity.canonical(str(record)) if is_narrow else "")


async def call_with_retries(call: Invocation, key: str | None = None, *, in_doubt: bool = False) -> JsonValue:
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
                    raw = await call.turn.services.tool_services.runner.call(tool, call.arguments, key)
                except OutcomeUnclear:
                    in_doubt = True
                    raise
        return _checked_result(call, raw)
    except ToolError as error:
        if isinstance(error, OutcomeUnclear):
            if tool.changes:
                raise
            raise ToolFailed(str(error)) from error
        # Even a refusal is inconclusive here, since it may mean that the earlier attempt is still in progress.
        if tool.changes and in_doubt:
            raise OutcomeUnclear(f"one attempt may have got through, and the next ended in: {error}") from error
        raise


def _checked_result(call: Invocation, raw: JsonValue) -> JsonValue:
    """Validates the result. The back end has already acted, so an invalid result raises `OutcomeUnclear`."""
    tool = call.tool
    try:
        result = conform(tool.result, raw) if tool.result else raw
        if len(to_json(result)) > MAX_RESULT_BYTES:
            raise OutcomeUnclear(f"its result is over {MAX_RESULT_BYTES:,} bytes; declare only the fields needed")
        for check in tool.check:
            if not evaluate(check, call.arguments | {"result": result}):
                raise OutcomeUnclear(f"its result fails the check `{check}`")
    except (Misshapen, RenderError, ValueError) as error:
        raise OutcomeUnclear(f"its result is not as declared: {error}") from error
    return result


class StaleResult(Frozen):
    cache_id: TraceId
    """The ID of a trace that shows the result and when it was fetched."""
    fetched_at: datetime


class ToolResult(Frozen):
    value: JsonValue
    stale: StaleResult | None = None
    """This is set if the back end is down and the result is an older one. It must never be used to decide a change."""
    cached: bool = False


async def run_read(call: Invocation, *, fresh: bool) -> ToolResult:
    turn, tool = call.turn, call.tool
    if not tool.cache_seconds:
        return ToolResult(value=await call_with_retries(call))

    cache, user, now = turn.services.tool_services.cache, turn.message.user, turn.services.clock()
    key = fingerprint(tool.version, None if tool.public else user, call.arguments)
    entry, generation = await cache.look_up(key, call.topic(tool))
    usable = entry if entry and not fresh and now < entry.keep_until else None
    if usable and now < usable.fetched_at + timedelta(seconds=tool.cache_seconds):
        call.step.note(fetched_by=usable.trace_id, fetched_at=usable.fetched_at)
        return ToolResult(value=usable.value, cached=True)

    try:
        value = await call_with_retries(call)
    except Declined:
        if entry:
            await cache.drop(key)
        raise
    except ToolFailed as error:
        if not usable:
            raise
        call.step.note(fetched_by=usable.trace_id, fetched_at=usable.fetched_at, stale_because=str(error))
        # The customer is shown this ID, so it is never that of someone else's turn.
        cache_id = usable.trace_id if usable.user == user else turn.recorder.trace_id
        return ToolResult(
            value=usable.value, cached=True, stale=StaleResult(cache_id=cache_id, fetched_at=usable.fetched_at)
        )

    keep_until = now + timedelta(seconds=tool.cache_seconds + tool.stale_seconds)
    fetched = CacheEntry(value=value, user=user, trace_id=turn.recorder.trace_id, fetched_at=now, keep_until=keep_until)
    await cache.keep(key, fetched, generation)
    return ToolResult(value=value)


async def run_change(call: Invocation, key: str) -> JsonValue:
    change = call.turn.changes.by_key.setdefault(key, BegunChange(call.tool.name))
    try:
        result = await _change_once(call, key, change)
    except ToolFailed as error:
        change.state = "failed"
        if call.tool.amount:
            _alert(call, key, "tool_failed", f"failed, and no money moved: {error}")
        raise
    except (OutcomeUnclear, asyncio.CancelledError) as error:
        why = str(error) or "the turn was cut short"
        _alert(call, key, "tool_unclear", f"may or may not have happened, so check the back end: {why}")
        raise
    except Declined:
        change.state = "declined"
        raise
    change.state, change.is_reported = "done", True  # The caller adds the report before it awaits anything.
    return result


async def _change_once(call: Invocation, key: str, change: BegunChange) -> JsonValue:
    turn, tool, ledger = call.turn, call.tool, call.turn.services.tool_services.ledger
    entry = LedgerEntry(
        key=key,
        user=turn.message.user,
        tool=tool.name,
        fingerprint=call.fingerprint,
        arguments={name: value for name, value in call.arguments.items() if name not in tool.secret},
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
            result = await call_with_retries(call, key, in_doubt=earlier is not None)
        except Declined as no:
            await ledger.settle(entry.model_copy(update={"state": "declined", "answer": no.code}))
            raise
        except (ToolFailed, BadArguments):
            change.state = "failed"
            await ledger.withdraw(key)
            raise
        change.state = "done"
        await ledger.settle(entry.model_copy(update={"state": "done", "answer": result}))
    return result


@asynccontextmanager
async def _evicting(call: Invocation) -> AsyncIterator[None]:
    """Evicts cached reads before the call, in case the process dies, and again after it, for reads made meanwhile."""
    desk, named, cache = call.turn.desk, call.tool.evicts, call.turn.services.tool_services.cache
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
                result = ToolResult(value=await run_change(call, key))
            else:
                result = await run_read(call, fresh=fresh)
        except Declined as no:
            step.note(declined=no.code)
            raise
        step.note(result=result.value)
        step.output(result.value, cached=result.cached)
        return result
