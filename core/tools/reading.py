"""Runs read-only tools through the cache."""

from datetime import datetime, timedelta

from pydantic import JsonValue

from core.frozen import Frozen
from core.ids import TraceId
from core.tools.attempts import Invocation, attempt
from core.tools.failures import Declined, ToolFailed
from core.tools.fingerprint import fingerprint
from core.tools.office import Cached


class Stale(Frozen):
    cache_id: TraceId
    """The ID of a trace that shows the result and when it was fetched."""
    fetched_at: datetime


class ToolResult(Frozen):
    value: JsonValue
    stale: Stale | None = None
    """This is set if the back end is down and the result is an older one. It must never be used to decide a change."""
    cached: bool = False


async def read(call: Invocation, *, fresh: bool) -> ToolResult:
    turn, tool = call.turn, call.tool
    if not tool.cache_seconds:
        return ToolResult(value=await attempt(call))

    cache, user, now = turn.services.office.cache, turn.message.user, turn.services.clock()
    key = fingerprint(tool.version, None if tool.public else user, call.arguments)
    entry, generation = await cache.look_up(key, call.topic(tool))
    usable = entry if entry and not fresh and now < entry.keep_until else None
    if usable and now < usable.fetched_at + timedelta(seconds=tool.cache_seconds):
        call.step.note(fetched_by=usable.trace_id, fetched_at=usable.fetched_at)
        return ToolResult(value=usable.value, cached=True)

    try:
        value = await attempt(call)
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
        return ToolResult(value=usable.value, cached=True, stale=Stale(cache_id=cache_id, fetched_at=usable.fetched_at))

    keep_until = now + timedelta(seconds=tool.cache_seconds + tool.stale_seconds)
    fetched = Cached(value=value, user=user, trace_id=turn.recorder.trace_id, fetched_at=now, keep_until=keep_until)
    await cache.keep(key, fetched, generation)
    return ToolResult(value=value)
