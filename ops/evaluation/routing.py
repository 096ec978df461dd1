"""Measures how well a router classifies labelled texts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

import numpy as np

from core.base.schema import Frozen
from core.routing.intents import Example
from core.routing.result import RouteResult

_BANDS = (1.0, 0.9, 0.7, 0.5, 0.0)
_CONFUSIONS = 10


@dataclass(frozen=True)
class TimedRouting:
    routing: RouteResult
    ms: float


RoutingTrial = tuple[Example, TimedRouting]


class Slice(Frozen):
    """The figures for a subset of the rows, such as one tier or one confidence band."""

    rows: int
    share: float
    accuracy: float
    confidence: float


class Confusion(Frozen):
    wanted: str | None
    got: str | None
    rows: int
    example: str


class RoutingReport(Frozen):
    rows: int
    accuracy: float
    in_scope_accuracy: float | None
    out_of_scope_recall: float | None
    p50_ms: float
    p99_ms: float
    tiers: dict[str, Slice]
    confidence_bands: dict[str, Slice]
    """The rows that got an intent, by confidence. In each band, accuracy should be near confidence or above it."""
    confusions: tuple[Confusion, ...]


def report(trials: Sequence[RoutingTrial]) -> RoutingReport:
    tiers: dict[str, list[RoutingTrial]] = {}
    bands: dict[str, list[RoutingTrial]] = {_band(low): [] for low in _BANDS[1:]}
    for trial in trials:
        routing = trial[1].routing
        tiers.setdefault(routing.tier, []).append(trial)
        if routing.intent:
            bands[_band(routing.confidence)].append(trial)
    inside = [_is_right(trial) for trial in trials if trial[0].intent]
    outside = [_is_right(trial) for trial in trials if not trial[0].intent]
    p50, p99 = np.percentile([routed.ms for _, routed in trials], [50, 99])
    return RoutingReport(
        rows=len(trials),
        accuracy=fmean(inside + outside),
        in_scope_accuracy=fmean(inside) if inside else None,
        out_of_scope_recall=fmean(outside) if outside else None,
        p50_ms=p50,
        p99_ms=p99,
        tiers=_slices(tiers, len(trials)),
        confidence_bands=_slices(bands, len(trials)),
        confusions=_confusions(trials),
    )


def _is_right(trial: RoutingTrial) -> bool:
    return trial[0].intent == trial[1].routing.intent


def _confidence(routing: RouteResult) -> float:
    return routing.confidence if routing.intent else routing.out_of_scope


def _band(confidence: float) -> str:
    return next(f"{low} to {high}" for high, low in pairwise(_BANDS) if confidence >= low)


def _slices(groups: dict[str, list[RoutingTrial]], total: int) -> dict[str, Slice]:
    return {
        name: Slice(
            rows=len(trials),
            share=len(trials) / total,
            accuracy=fmean(map(_is_right, trials)),
            confidence=fmean(_confidence(routed.routing) for _, routed in trials),
        )
        for name, trials in groups.items()
        if trials
    }


def _confusions(trials: Sequence[RoutingTrial]) -> tuple[Confusion, ...]:
    wrong = [((row.intent, routed.routing.intent), row.text) for row, routed in trials if not _is_right((row, routed))]
    examples = dict(reversed(wrong))
    return tuple(
        Confusion(wanted=wanted, got=got, rows=rows, example=examples[wanted, got])
        for (wanted, got), rows in Counter(pair for pair, _ in wrong).most_common(_CONFUSIONS)
    )
