"""Keeps sends within the platforms' rate limits."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from adapters.channel import RateLimit


class RateLimiter:
    """Enforces each rate limit with `count` permits. A permit is returned `seconds` after its send ends.

    The limit therefore holds in every window that the platform measures, however long a request takes to arrive. A
    leaky bucket would allow twice the count in one window.
    """

    def __init__(self) -> None:
        self._permits: dict[RateLimit, asyncio.Semaphore] = {}
        self._users: Counter[RateLimit] = Counter()

    @asynccontextmanager
    async def turn(self, rate_limits: Sequence[RateLimit]) -> AsyncIterator[None]:
        held: list[RateLimit] = []
        try:
            # The slowest limit is taken first, so a chat that waits on its own limit holds no shared permit.
            for pace in sorted(set(rate_limits), key=lambda pace: (pace.count / pace.seconds, pace.key)):
                await self._take(pace)
                held.append(pace)
            yield
        finally:
            for pace in held:
                asyncio.get_running_loop().call_later(pace.seconds, self._give_back, pace)

    async def _take(self, pace: RateLimit) -> None:
        self._users[pace] += 1
        try:
            await self._permits.setdefault(pace, asyncio.Semaphore(pace.count)).acquire()
        except asyncio.CancelledError:
            self._leave(pace)
            raise

    def _give_back(self, pace: RateLimit) -> None:
        self._permits[pace].release()
        self._leave(pace)

    def _leave(self, pace: RateLimit) -> None:
        self._users[pace] -= 1
        if not self._users[pace]:
            del self._users[pace], self._permits[pace]
