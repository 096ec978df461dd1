"""A circuit breaker for model and embedding endpoints."""

from datetime import datetime, timedelta

from core.base.clock import Clock

FAILURES = 3
COOL_DOWN = timedelta(seconds=30)


class CircuitBreaker:
    """Blocks calls for a while after several failures in a row, so customers don't wait for a model that is down."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._failures = 0
        self._open_until: datetime | None = None

    def admits(self) -> bool:
        """Returns whether a call may be made.

        After each cool-down, one trial call is allowed. The next cool-down starts at once, so the breaker does not
        depend on that call reporting its result.
        """
        if self._open_until is None:
            return True
        if self._clock() < self._open_until:
            return False
        self._open_until = self._clock() + COOL_DOWN
        return True

    def succeeded(self) -> None:
        self._failures, self._open_until = 0, None

    def failed(self, *, lasting: bool = False) -> bool:
        """Records a failure, and returns whether it opened the breaker."""
        self._failures += 1
        begins = self._open_until is None and (lasting or self._failures >= FAILURES)
        if begins:
            self._open_until = self._clock() + COOL_DOWN
        return begins
