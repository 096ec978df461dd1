"""The interface for storing proofs, failed attempts and links."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Literal, Protocol

from core.frozen import Frozen
from core.ids import UserId

Verdict = Literal["proved", "wrong", "locked"]


class Try(Frozen):
    id: str
    """The attempt's ID, which stays the same when a message is handled again after a crash."""
    user: UserId
    record: str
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


class Register(Protocol):
    async def is_locked(self, attempt: Try) -> bool: ...

    async def judge(self, attempt: Try, *, right: bool) -> Verdict:
        """Refuses the attempt if it is locked, and otherwise opens the record or counts a wrong attempt.

        This is atomic across processes.
        """

    async def open_records(self, user: UserId, now: datetime) -> list[str]:
        """Returns the records that are open to the user, most recently proved first."""

    async def link(self, link: Link) -> bool:
        """Stores the link. Returns False if another user has used the token."""

    async def customer(self, user: UserId, now: datetime) -> str | None: ...
