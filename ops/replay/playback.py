"""Runs a past turn again, with services that answer as they did then and write nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, TypeVar

from pydantic import TypeAdapter

from adapters.store.store import Store
from core.base.ids import TraceId, UserId
from core.base.messages import Inbound, Outbound
from core.base.schema import Frozen
from core.desk.desk import Desk
from core.llm.model import Completion, Model, ModelFailed, Prompt
from core.state.memory import Memory
from core.state.ports import (
    CacheEntry,
    CacheTopic,
    IdentityStore,
    LedgerEntry,
    Link,
    ProofAttempt,
    ProofVerdict,
    Records,
    ToolServices,
)
from core.state.tickets import PendingRequest, Ticket
from core.state.turn import Services
from core.tracing.trace import Step, Trace
from core.turn.pipeline import take_turn
from core.turn.recording import Recording, lookup_key
from ops.replay.comparison import Difference, first_difference
from ops.scenarios.history import not_recorded
from ops.scenarios.stubs import StubbedRunner, recorded_stubs

T = TypeVar("T")


def recorded_services(trace: Trace, recording: Recording, desk: Desk, today: Services) -> Services:
    """Returns services that answer as in the recorded turn. What that turn did not look up is read from `today`."""
    runner = StubbedRunner(None)
    runner.add(recorded_stubs(trace.steps, {**desk.tools, **desk.identity_tools}))
    past = _RecordedStores(recording, today.records, today.tool_services.identities)
    tool_services = ToolServices(runner, _StaleResults(trace), past, past, today.tool_services.link_secret)
    roles = (today.models.small, today.models.large)
    small, large = (tuple(_RecordedModel(model, trace.steps) for model in chain) for chain in roles)
    models = replace(today.models, small=small, large=large, meter=None)
    return replace(
        today, clock=lambda: recording.at, models=models, records=past, tool_services=tool_services, mode=recording.mode
    )


@dataclass
class _RecordedStores:
    """Stands in for the history, identity and change stores, and answers from a recording."""

    recording: Recording
    records: Records
    identities: IdentityStore
    proved: list[str] = field(default_factory=list)

    async def memories(self, user: UserId) -> list[Memory]:
        return self._recorded("memories", user, list[Memory], await self.records.memories(user)) or []

    async def ticket(self, ticket_id: str) -> Ticket | None:
        return self._recorded("ticket", ticket_id, Ticket)

    async def replies(self, trace_id: TraceId) -> list[Outbound]:
        return await self.records.replies(trace_id)

    async def was_sent_before(self, trace_id: TraceId, message: Inbound) -> bool:
        today = await self.records.was_sent_before(trace_id, message)
        return bool(self._recorded("was_sent_before", trace_id, bool, today))

    async def pending_requests(self, subject: str) -> list[PendingRequest]:
        return self._recorded("pending_requests", subject, list[PendingRequest]) or []

    async def is_locked(self, attempt: ProofAttempt) -> bool:
        return bool(self._recorded("is_locked", attempt, bool))

    async def judge(self, attempt: ProofAttempt, *, right: bool) -> ProofVerdict:
        if self._recorded("judge", attempt, str) == "locked":
            return "locked"
        self.proved += [attempt.record] * right
        return "proved" if right else "wrong"

    async def open_records(self, user: UserId, now: datetime) -> list[str]:
        before = self._recorded("open_records", user, list[str], await self.identities.open_records(user, now))
        return list(dict.fromkeys([*reversed(self.proved), *(before or ())]))

    async def link(self, link: Link) -> bool:
        return bool(self._recorded("link", link, bool, otherwise=True))

    async def customer(self, user: UserId, now: datetime) -> str | None:
        return self._recorded("customer", user, str, await self.identities.customer(user, now))

    async def begin(self, change: LedgerEntry) -> LedgerEntry | None:
        earlier = self._recorded("begin", change, LedgerEntry)
        return earlier if earlier and earlier.key == change.key else None

    async def begun_in(self, trace_id: TraceId, user: UserId) -> list[LedgerEntry]:
        return self._recorded("begun_in", trace_id, list[LedgerEntry]) or []

    async def settle(self, change: LedgerEntry) -> None: ...

    async def withdraw(self, key: str) -> None: ...

    def _recorded(self, method: str, about: object, shape: type[T], otherwise: T | None = None) -> T | None:
        if (key := lookup_key(method, about)) not in self.recording.answers:
            return otherwise
        answer = self.recording.answers[key]
        return None if answer is None else TypeAdapter(shape).validate_python(answer)


@dataclass(frozen=True)
class _StaleResults:
    """A cache that holds only the stale results that the past turn used while the back end was down."""

    trace: Trace

    async def look_up(self, key: str, topic: CacheTopic) -> tuple[CacheEntry | None, int]:
        for notes in (step.notes for step in self.trace.steps):
            if notes.get("tool") == topic.tool and "stale_because" in notes:
                fetched = {"value": notes["result"], "trace_id": notes["fetched_by"], "fetched_at": notes["fetched_at"]}
                kept = {"user": self.trace.user, "keep_until": self.trace.at + timedelta(days=1)}
                return CacheEntry.model_validate(fetched | kept), 0
        return None, 0

    async def keep(self, key: str, entry: CacheEntry, generation: int) -> None: ...

    async def drop(self, key: str) -> None: ...

    async def evict(self, topics: Sequence[CacheTopic]) -> None: ...


@dataclass(frozen=True)
class _RecordedModel:
    """A model that repeats the recorded answer to a recorded prompt, so that randomness does not look like a change."""

    model: Model
    steps: Sequence[Step]

    @property
    def name(self) -> str:
        return self.model.name

    async def complete(self, prompt: Prompt, schema: dict[str, Any], seconds: float) -> Completion:
        for step in self.steps:
            if (step.notes.get("model"), step.notes.get("prompt")) == (self.name, prompt.model_dump(mode="json")):
                if "output" not in step.notes:
                    raise ModelFailed(step.error or "it gave no answer")
                return Completion(text=str(step.notes["output"]))
        return await self.model.complete(prompt, schema, seconds)


class Replay(Frozen):
    then: Trace
    now: Trace
    difference: Difference | None


async def replay_turn(trace: Trace, store: Store, desk: Desk, services: Services) -> Replay:
    """Runs a recorded turn again. The result is never committed, so nothing is stored or sent."""
    if not (recording := await store.recordings.get(trace.trace_id)):
        raise not_recorded(trace)
    past = recorded_services(trace, recording, desk, services)
    result = await take_turn(recording.message, recording.conversation, desk, past, trace.trace_id)
    return Replay(then=trace, now=result.trace, difference=first_difference(trace, result.trace))
