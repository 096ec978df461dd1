"""Notices an intent that the router has grown unsure of, which usually means it needs more examples."""

from collections import defaultdict, deque
from statistics import fmean

from core.routing.result import RouteResult

_RECENT, _ENOUGH = 50, 20


class ConfidenceMonitor:
    """Tracks each intent's recent confidence. It belongs to one router, so retraining resets it."""

    def __init__(self, floor: float) -> None:
        self._floor = floor
        self._recent: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_RECENT))

    def confidence_warning(self, routing: RouteResult) -> str | None:
        """Records a result. If the intent's mean confidence is too low, it returns a warning and restarts the count."""
        if routing.intent is None or routing.by_model:
            return None
        recent = self._recent[routing.intent]
        recent.append(routing.confidence)
        if len(recent) < _ENOUGH or (mean := fmean(recent)) >= self._floor:
            return None
        del self._recent[routing.intent]
        return (
            f"The last {len(recent)} messages routed to `{routing.intent}` had a mean confidence of {mean:.2f}, "
            f"under {self._floor}. Review them, and add examples."
        )
