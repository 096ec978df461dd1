"""Fits a scorer to labelled questions. The defaults are its prior, so it moves as far as the labels can justify."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knowledge.index.lexical import Numbers
from knowledge.ranking.candidates import Candidates
from knowledge.ranking.scorer import Scorer, evidence

_RANK_SPREAD = 3.0
_ANSWER_SPREAD = 2.0

Choice = tuple[Numbers, NDArray[np.bool_]]
"""Options as rows of values, and which of them are right."""


@dataclass(frozen=True)
class RankingExample:
    candidates: Candidates
    right: NDArray[np.bool_]


def fit(default: Scorer, lessons: Sequence[RankingExample]) -> Scorer:
    rankings = [
        (np.column_stack([lesson.candidates.signals[name] for name in default.rank]), lesson.right)
        for lesson in lessons
        if lesson.right.any()
    ]
    ranker = Scorer(rank=_likeliest(default.rank, _RANK_SPREAD, rankings), answer={})
    verdicts = []
    for lesson in lessons:
        points = ranker.points(lesson.candidates)
        first = int(points.argmax())
        found = evidence(lesson.candidates, points, first)
        answer_or_decline = np.array([[found[name] for name in default.answer], [0] * len(default.answer)])
        verdicts.append((answer_or_decline, np.array([lesson.right[first], not lesson.right[first]])))
    return Scorer(rank=ranker.rank, answer=_likeliest(default.answer, _ANSWER_SPREAD, verdicts))


def _likeliest(prior: dict[str, float], spread: float, choices: Sequence[Choice]) -> dict[str, float]:
    """The weights under which a softmax most often picks a right option, each believed within `spread` of `prior`."""
    if not choices:
        return prior
    from scipy.optimize import minimize

    values, right = (np.concatenate(column) for column in zip(*choices, strict=True))
    sizes = [len(options) for options, _ in choices]
    firsts = np.cumsum([0, *sizes[:-1]])
    start = np.array(list(prior.values()))

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        points = np.vecdot(values, weights)
        total, slope = float(np.sum((weights - start) ** 2)) / (2 * spread**2), (weights - start) / spread**2
        for sign, options in ((1, points), (-1, np.where(right, points, -np.inf))):
            mass = np.logaddexp.reduceat(options, firsts)
            total += sign * mass.sum()
            slope += sign * np.vecdot(values.T, np.exp(options - np.repeat(mass, sizes)))
        return total, slope

    found = minimize(loss, start, jac=True, method="L-BFGS-B").x
    return dict(zip(prior, found.round(3).tolist(), strict=True))
