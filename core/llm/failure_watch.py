"""Alerts staff when a model keeps giving no usable answer. Customers still get replies, so nobody else would notice."""

from collections import Counter
from collections.abc import Awaitable, Callable

from core.base.alerts import Alert
from core.base.ids import TraceId

FAILURES_IN_A_ROW = 3


class FailureWatch:
    """Counts failures for each purpose, since a model may manage short answers and be cut off in every long one."""

    def __init__(self, report: Callable[[Alert], Awaitable[None]]) -> None:
        self._report = report
        self._failures: Counter[tuple[str, str]] = Counter()

    def answered(self, model: str, purpose: str) -> None:
        del self._failures[model, purpose]

    async def failed(self, model: str, purpose: str, why: str, trace_id: TraceId) -> None:
        self._failures[model, purpose] += 1
        if (count := self._failures[model, purpose]) >= FAILURES_IN_A_ROW:
            text = f"Its last {count} calls for `{purpose}` failed, so the desk answered without it. The latest: {why}"
            await self._report(Alert(kind="model_failing", subject=model, text=text, trace_id=trace_id))
