"""Counts the models' usage, and enforces the daily budget."""

import math
from collections import deque
from datetime import date, datetime
from typing import Protocol
from zoneinfo import ZoneInfo

from core.base.alerts import Alert
from core.base.clock import Clock
from core.base.ids import TraceId
from core.llm.prices import Usage, format_money
from core.llm.settings import ModelSettings

_RECENT_PROMPTS, _ENOUGH_PROMPTS = 200, 20


class SpendLog(Protocol):
    """The record of model spending, which all the processes of a desk share."""

    async def add(self, day: date, model: str, purpose: str, usage: Usage, cost: float) -> None: ...

    async def spent_on(self, day: date) -> float: ...

    async def alert(self, alert: Alert, now: datetime) -> None: ...

    async def alert_once(self, alert: Alert, now: datetime) -> None: ...


class Meter:
    """Records each call as it returns, not with its turn, since a turn that crashes or is retried still costs money."""

    def __init__(self, settings: ModelSettings, zone: ZoneInfo, spend_log: SpendLog, clock: Clock) -> None:
        self._settings, self._zone, self._spend_log, self._clock = settings, zone, spend_log, clock
        self._spent_day: date | None = None
        self._sizes: deque[int] = deque(maxlen=_RECENT_PROMPTS)

    @property
    def is_spent(self) -> bool:
        """Whether today's budget is spent, as far as this process knows."""
        return self._spent_day == self._today()

    async def admits(self, trace_id: TraceId) -> bool:
        """Returns whether any of today's budget is left, counting what other processes have spent."""
        budget, day = self._settings.daily_budget, self._today()
        if budget is None or self.is_spent:
            return budget is None
        if await self._spend_log.spent_on(day) < budget:
            return True
        self._spent_day = day
        limit = format_money(budget, self._settings.currency)
        text = f"The day's budget of {limit} is spent. The desk answers with no model until midnight."
        await self._alert("budget_spent", text, trace_id)
        return False

    def cost(self, model: str, usage: Usage) -> float:
        price = self._settings.price_of(model)
        return price.of(usage) if price else 0

    async def book(self, model: str, purpose: str, usage: Usage, size: int, trace_id: TraceId) -> None:
        """Records one call and raises any alerts. `size` is the prompt's estimated size in tokens."""
        await self._spend_log.add(self._today(), model, purpose, usage, self.cost(model, usage))
        await self.admits(trace_id)
        self._sizes.append(size)
        p95, most = sorted(self._sizes)[math.ceil(len(self._sizes) * 0.95) - 1], self._settings.context.alert_tokens
        if len(self._sizes) >= _ENOUGH_PROMPTS and min(p95, size) > most:
            text = f"The 95th percentile of the last {len(self._sizes)} prompts is {p95:,} tokens, over {most:,}."
            await self._alert("prompts_large", text, trace_id)

    async def _alert(self, kind: str, text: str, trace_id: TraceId) -> None:
        alert = Alert(kind=kind, subject=self._today().isoformat(), text=text, trace_id=trace_id)
        await self._spend_log.alert_once(alert, self._clock())

    def _today(self) -> date:
        return self._clock().astimezone(self._zone).date()
