"""The contents of a report. docs/reports.md defines each figure. A rate or a time is None if it has no data."""

from bisect import bisect_left
from collections import Counter
from datetime import date
from itertools import accumulate
from typing import Literal, Self, get_args

from core.base.schema import Frozen

Ending = Literal[
    "confirmed", "went_quiet", "left_midway", "unresolved", "staff_confirmed", "handed_off", "small_talk", "open"
]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
Courtesy = Literal["small_talk", "rating", "staff_notice"]
"""The kinds of turns whose outcome is `answered` although they held no request."""


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


class Spread(Frozen):
    count: int
    median: float | None
    p95: float | None

    @classmethod
    def of(cls, seen: Counter[float]) -> Self:
        """Computes the percentiles by nearest rank, so that each is an observed value."""
        values = sorted(seen)
        ranks = list(accumulate(seen[value] for value in values))
        median, p95 = (values[bisect_left(ranks, ranks[-1] * part / 100)] if values else None for part in (50, 95))
        return cls(count=seen.total(), median=median, p95=p95)


class Volume(Frozen):
    conversations: int
    customers: int
    turns: int


class Rates(Frozen):
    """Each rate is a share of all conversations."""

    confirmed: float | None
    """The share that the customer confirmed as solved, without help from staff."""
    went_quiet: float | None
    handoff: float | None


class Tickets(Frozen):
    opened: int
    unanswered: int
    target_minutes: float
    in_time: float | None


class HandoffReasonCount(Frozen):
    name: str
    title: str
    tickets: int


class Ratings(Frozen):
    helpful: int
    unhelpful: int
    helpful_share: float | None
    staff_ratings: int
    staff_mean: float | None


class Spent(Frozen):
    name: str
    calls: int
    tokens_in: int
    tokens_out: int
    cost: float


class Cost(Frozen):
    currency: str
    total: float
    per_conversation: float | None
    calls: int


class IntentFigures(Frozen):
    name: str | None
    """The intent's name, or None for requests that no intent covers."""
    title: str
    requests: int
    failed: int
    failed_share: float
    no_answer: int
    error: int
    unhelpful: int
    escalated: int


class Day(Frozen):
    day: date
    turns: int
    conversations: int
    endings: dict[Ending, int]
    cost: float


class Report(Frozen):
    first: date
    last: date
    timezone: str
    volume: Volume
    outcomes: dict[str, int]
    courtesies: dict[Courtesy, int]
    endings: dict[Ending, int]
    rates: Rates
    channels: dict[str, int]
    languages: dict[str, int]
    tickets: Tickets
    handoff_reasons: list[HandoffReasonCount]
    bot_first_reply_ms: Spread
    staff_first_reply_ms: Spread
    latency_ms: Spread
    ratings: Ratings
    staff_scores: dict[int, int]
    tiers: dict[str, int]
    cost: Cost
    cost_by_model: list[Spent]
    cost_by_purpose: list[Spent]
    worst_intents: list[IntentFigures]
    days: list[Day]
