"""Compares the candidate with the live version over the same period.

The turns of one user are correlated, so each user counts once: a figure is the mean of the users' own rates.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from math import sqrt
from statistics import fmean, pvariance
from typing import Literal

from adapters.store.db.database import Database
from adapters.store.repositories.versions import tallies
from core.base.schema import Frozen
from core.desk.rollout import Rollout

Verdict = Literal["too_few", "unclear", "better", "worse"]

FEWEST_USERS = 30
_CLEAR = 2.6
"""The number of standard errors that makes a difference significant. It is above the usual 2 because several figures
are tested at once.
"""
_JUDGED = {"no_answer": "turns", "handoff": "turns", "error": "turns", "refused": "turns", "unhelpful": "rated"}
"""Maps each figure that gets a verdict to the count that it is a share of. Lower is better for all of them."""


class ComparedFigure(Frozen):
    name: str
    live: float | None
    candidate: float | None
    verdict: Verdict | None = None

    def shown(self, value: float | None) -> str:
        return "-" if value is None else f"{value:.1%}" if self.verdict else f"{value:,.0f}"


class Comparison(Frozen):
    live: str
    candidate: str
    since: datetime
    figures: tuple[ComparedFigure, ...]
    verdict: Verdict


async def compare(database: Database, rollout: Rollout) -> Comparison | None:
    """Returns the comparison, or None if no candidate has been given users yet."""
    if not (rollout.candidate and rollout.since):
        return None
    live, candidate = [await tallies(database, name, rollout.since) for name in (rollout.live, rollout.candidate)]
    figures = figures_of(live, candidate)
    verdicts: tuple[Verdict, ...] = ("worse", "better", "unclear", "too_few")
    verdict = next(each for each in verdicts if any(figure.verdict == each for figure in figures))
    return Comparison(
        live=rollout.live, candidate=rollout.candidate, since=rollout.since, figures=figures, verdict=verdict
    )


def figures_of(live: Sequence[Counter[str]], candidate: Sequence[Counter[str]]) -> tuple[ComparedFigure, ...]:
    def figure(name: str, whole: str) -> ComparedFigure:
        old, new = ([user[name] / user[whole] for user in users if user[whole]] for users in (live, candidate))
        verdict = _verdict(old, new) if name in _JUDGED else None
        return ComparedFigure(
            name=name, live=fmean(old) if old else None, candidate=fmean(new) if new else None, verdict=verdict
        )

    turns = [sum(user["turns"] for user in users) for users in (live, candidate)]
    return (
        ComparedFigure(name="users", live=len(live), candidate=len(candidate)),
        ComparedFigure(name="turns", live=turns[0], candidate=turns[1]),
        *(figure(name, whole) for name, whole in _JUDGED.items()),
        figure("ms", "turns"),
    )


def _verdict(live: list[float], candidate: list[float]) -> Verdict:
    if min(len(live), len(candidate)) < FEWEST_USERS:
        return "too_few"
    gap = fmean(candidate) - fmean(live)
    error = sqrt(pvariance(live + candidate) * (1 / len(live) + 1 / len(candidate)))
    if abs(gap) <= _CLEAR * error + 1e-9:
        return "unclear"
    return "worse" if gap > 0 else "better"
