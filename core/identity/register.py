"""What is stored about who has proved what."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Literal, Protocol

from core.frozen import Frozen
from core.ids import UserId

Verdict = Literal["proved", "wrong", "locked"]


class Try(Frozen):
    id: str
    """The same when a message is handled again after a crash."""
    user: UserId
    record: str
    at: datetime
    open_until: datetime
    allowed: Mapping[str, int]
    """How many wrong tries lock the user and the record, each under its fingerprint."""
    lock: timedelta

    def is_locked_by(self, wrong: Mapping[str, Sequence[datetime]]) -> bool:
        """No try is counted during a lock, so only the latest can have begun one."""
        for subject, times in wrong.items():
            latest = max(times, default=self.at)
            counted = sum(time > latest - self.lock for time in times)
            if counted >= self.allowed[subject] and self.at < latest + self.lock:
                return True
        return False


class Link(Frozen):
    token: str
    """Its fingerprint."""
    token_expires_at: datetime
    user: UserId
    customer: str
    until: datetime


class Register(Protocol):
    async def is_locked(self, attempt: Try) -> bool: ...

    async def judge(self, attempt: Try, *, right: bool) -> Verdict:
        """Atomically, across processes: refuses if locked by now, else opens the record or counts a wrong try."""

    async def open_records(self, user: UserId, now: datetime) -> list[str]:
        """The latest proved first."""

    async def link(self, link: Link) -> bool:
        """False if another user has used the token."""

    async def customer(self, user: UserId, now: datetime) -> str | None: ...
