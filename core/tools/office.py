"""The interfaces that tools depend on: a runner, a cache and a ledger of changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from pydantic import JsonValue

from core.frozen import Frozen
from core.identity.register import Register
from core.ids import TraceId, UserId
from core.tools.tool import Arguments, Tool


class Runner(Protocol):
    async def call(self, tool: Tool, arguments: Arguments, key: str | None) -> JsonValue:
        """Makes one attempt, within the tool's time limit.

        A failure raises a `ToolError`. That is `OutcomeUnclear` whenever the call may have run, even if it is a read.
        """


class Topic(NamedTuple):
    """The tool and record that a cached result is about. With no record, it covers all of the tool's results."""

    tool: str
    record: str = ""


class Cached(Frozen):
    value: JsonValue
    user: UserId
    trace_id: TraceId
    """The trace ID of the turn that fetched the result. `user` is that turn's user."""
    fetched_at: datetime
    keep_until: datetime


class Cache(Protocol):
    async def look_up(self, key: str, topic: Topic) -> tuple[Cached | None, int]:
        """Returns the entry, unless it was evicted, and the topic's generation, which grows with every eviction."""

    async def keep(self, key: str, entry: Cached, generation: int) -> None:
        """Stores the entry. `generation` is from before the fetch, so a read that raced a change counts as evicted."""

    async def drop(self, key: str) -> None: ...

    async def evict(self, topics: Sequence[Topic]) -> None:
        """Evicts the topics' entries for all users and processes."""


class Change(Frozen):
    key: str
    user: UserId
    tool: str
    fingerprint: str
    """The fingerprint of the user, the tool and the arguments."""
    trace_id: TraceId
    begun_at: datetime
    state: Literal["begun", "done", "declined"] = "begun"
    answer: JsonValue = None
    """The result, or the code of the refusal."""


class Ledger(Protocol):
    """The record of changes by idempotency key. Each write is durable once it returns."""

    async def begin(self, change: Change) -> Change | None:
        """Records the change and returns None. If its key is already recorded, it returns that entry instead."""

    async def settle(self, change: Change) -> None: ...

    async def withdraw(self, key: str) -> None:
        """Removes a change that was begun and certainly did not happen."""

    async def find(self, key: str) -> Change | None: ...


@dataclass(frozen=True)
class BackOffice:
    runner: Runner
    cache: Cache
    ledger: Ledger
    register: Register
    link_secret: Callable[[], str | None]
