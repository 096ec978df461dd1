"""The interfaces through which a turn reaches the outside: past turns, proofs of identity, tools, their cache and the
ledger of changes.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple, Protocol

from pydantic import JsonValue

from core.base.ids import TraceId, UserId
from core.base.messages import Inbound, Outbound
from core.base.schema import Frozen
from core.desk.integrations import VoiceSettings
from core.desk.tools.tool import Arguments, Tool
from core.state.memory import Memory
from core.state.tickets import PendingRequest, Ticket


class Records(Protocol):
    async def memories(self, user: UserId) -> list[Memory]:
        """Returns the user's memories, newest first."""

    async def ticket(self, ticket_id: str) -> Ticket | None: ...

    async def replies(self, trace_id: TraceId) -> list[Outbound]:
        """Returns the replies of a past turn."""

    async def was_sent_before(self, trace_id: TraceId, message: Inbound) -> bool:
        """Checks whether a turn's reply had gone out when the message was stored."""

    async def pending_requests(self, subject: str) -> list[PendingRequest]:
        """Returns the requests about a record, a customer or a user that await approval, from any chat."""


ProofVerdict = Literal["proved", "wrong", "locked"]


class ProofAttempt(Frozen):
    id: str
    """The attempt's ID, which stays the same when a message is handled again after a crash."""
    user: UserId
    record: str
    """The record that a right proof opens. It is empty for the proof of a customer."""
    at: datetime
    open_until: datetime
    allowed: Mapping[str, int]
    """The number of wrong attempts that locks the user, and the record, keyed by the fingerprint of each."""
    lock: timedelta

    def is_locked_by(self, wrong: Mapping[str, Sequence[datetime]]) -> bool:
        """Checks whether these wrong attempts lock the user or the record.

        No attempt is counted during a lock, so only the latest one can have started a lock.
        """
        for subject, times in wrong.items():
            latest = max(times, default=self.at)
            counted = sum(time > latest - self.lock for time in times)
            if counted >= self.allowed[subject] and self.at < latest + self.lock:
                return True
        return False


class Link(Frozen):
    token: str
    """The token's fingerprint."""
    token_expires_at: datetime
    user: UserId
    customer: str
    until: datetime


class IdentityStore(Protocol):
    async def is_locked(self, attempt: ProofAttempt) -> bool: ...

    async def judge(self, attempt: ProofAttempt, *, right: bool) -> ProofVerdict:
        """Refuses the attempt if it is locked, and otherwise opens the record or counts a wrong attempt.

        This is atomic across processes.
        """

    async def open_records(self, user: UserId, now: datetime) -> list[str]:
        """Returns the records that are open to the user, most recently proved first."""

    async def link(self, link: Link) -> bool:
        """Stores the link. Returns False if another user has used the token."""

    async def customer(self, user: UserId, now: datetime) -> str | None: ...


class Runner(Protocol):
    async def call(self, tool: Tool, arguments: Arguments, key: str | None) -> JsonValue:
        """Makes one attempt, within the tool's time limit.

        A failure raises a `ToolError`. That is `OutcomeUnclear` whenever the call may have run, even if it is a read.
        """


class CacheTopic(NamedTuple):
    """The tool and record that a cached result is about. With no record, it covers all of the tool's results."""

    tool: str
    record: str = ""


class CacheEntry(Frozen):
    value: JsonValue
    user: UserId
    trace_id: TraceId
    """The trace ID of the turn that fetched the result. `user` is that turn's user."""
    fetched_at: datetime
    keep_until: datetime


class Cache(Protocol):
    async def look_up(self, key: str, topic: CacheTopic) -> tuple[CacheEntry | None, int]:
        """Returns the entry, unless it was evicted, and the topic's generation, which grows with every eviction."""

    async def keep(self, key: str, entry: CacheEntry, generation: int) -> None:
        """Stores the entry. `generation` is from before the fetch, so a read that raced a change counts as evicted."""

    async def drop(self, key: str) -> None: ...

    async def evict(self, topics: Sequence[CacheTopic]) -> None:
        """Evicts the topics' entries for all users and processes."""


class LedgerEntry(Frozen):
    key: str
    user: UserId
    tool: str
    fingerprint: str
    """The fingerprint of the user, the tool and the arguments."""
    arguments: dict[str, JsonValue] = {}
    """The arguments without the secret ones. Release 0.1.0 stored none."""
    trace_id: TraceId
    begun_at: datetime
    state: Literal["begun", "done", "declined"] = "begun"
    answer: JsonValue = None
    """The result, or the code of the refusal."""


class Ledger(Protocol):
    """The record of changes by idempotency key. Each write is durable once it returns."""

    async def begin(self, change: LedgerEntry) -> LedgerEntry | None:
        """Records the change and returns None. If its key is already recorded, it returns that entry instead.

        It raises `ToolFailed` if another process has already committed the change's turn.
        """

    async def settle(self, change: LedgerEntry) -> None: ...

    async def withdraw(self, key: str) -> None:
        """Removes a change that was begun and certainly did not happen."""

    async def begun_in(self, trace_id: TraceId, user: UserId) -> list[LedgerEntry]:
        """Returns the changes that attempts at this turn have begun."""


@dataclass(frozen=True)
class ToolServices:
    runner: Runner
    cache: Cache
    ledger: Ledger
    identities: IdentityStore
    link_secret: Callable[[], str | None]


class MediaUnread(Exception):
    """A picture or a voice note can't be fetched or read. The message says why, and holds no secret."""


class MediaReader(Protocol):
    """Reads pictures and voice notes, outside the event loop. Each method may raise `MediaUnread`."""

    @property
    def has_ocr(self) -> bool: ...

    async def text_in(self, picture: bytes, seconds: float) -> str: ...

    async def for_model(self, picture: bytes, seconds: float) -> bytes:
        """Returns the picture as a JPEG of a size that models take, without its metadata."""

    async def transcribe(self, settings: VoiceSettings, name: str, sound: bytes) -> str: ...
