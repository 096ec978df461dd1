from datetime import datetime, timedelta

from core.clock import Clock

FAILURES = 3
REST = timedelta(seconds=30)


class Breaker:
    """Spares customers the wait for a model that is down: after a few failures in a row, it rests."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._failures = 0
        self._resting_until: datetime | None = None

    def admits(self) -> bool:
        """After a rest, one call goes through to see. The next rest starts at once, so a lost probe blocks nothing."""
        if self._resting_until is None:
            return True
        if self._clock() < self._resting_until:
            return False
        self._resting_until = self._clock() + REST
        return True

    def succeeded(self) -> None:
        self._failures, self._resting_until = 0, None

    def failed(self, *, lasting: bool = False) -> bool:
        """Whether this failure is the one that began a rest."""
        self._failures += 1
        begins = self._resting_until is None and (lasting or self._failures >= FAILURES)
        if begins:
            self._resting_until = self._clock() + REST
        return begins
