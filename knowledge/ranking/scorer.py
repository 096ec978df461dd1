"""A scorer is a weighted sum of signals, and a logistic curve that says how sure the winner is."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

import numpy as np

from core.base.schema import Frozen
from core.desk.knowledge import Passage
from core.files.yaml_file import YamlFile
from knowledge.index.lexical import Numbers
from knowledge.ranking.candidates import Candidates

_MAX_LEAD = 6.0
_MAX_PAGE_LEAD = 10.0
_ODDS_A_POINT = 0.4


class Scorer(Frozen):
    rank: dict[str, float]
    """Points for each signal."""
    answer: dict[str, float]
    """Log-odds that the first hit answers, for each piece of `evidence`."""

    def points(self, candidates: Candidates) -> Numbers:
        total: Numbers = np.sum([weight * candidates.signals[name] for name, weight in self.rank.items()], axis=0)
        return total

    def log_odds(self, candidates: Candidates) -> Numbers:
        """Returns the log-odds that each candidate answers: the winner's, less how far the candidate trails it."""
        points = self.points(candidates)
        found = evidence(candidates, points, int(points.argmax()))
        best = sum(weight * found[name] for name, weight in self.answer.items())
        odds: Numbers = best + _ODDS_A_POINT * (points - points.max())
        return odds


Scorers = dict[str, Scorer]
"""One for each set of signals that a search can have, the fullest first."""


@cache
def default_scorers() -> Scorers:
    return YamlFile(Path(__file__).with_name("defaults.yaml")).read(Scorers)


def kind_for(signals: Collection[str]) -> str:
    return next(kind for kind, scorer in default_scorers().items() if scorer.rank.keys() <= set(signals))


def chance(log_odds: Numbers | float) -> Numbers:
    return np.asarray(0.5 + 0.5 * np.tanh(np.divide(log_odds, 2)))


def evidence(candidates: Candidates, points: Numbers, first: int) -> Mapping[str, float]:
    """The winner's signals, and its lead over the passages that would answer differently, and over other pages."""
    winner = candidates.passages[first]
    is_rival = np.array([_are_rivals(winner, passage) for passage in candidates.passages])
    rivals = points[is_rival]
    lead = min(points[first] - np.logaddexp.reduce(rivals), _MAX_LEAD) if len(rivals) else _MAX_LEAD / 2
    signals = {name: float(values[first]) for name, values in candidates.signals.items()}
    other_pages = points[is_rival & [passage.id != winner.id for passage in candidates.passages]]
    page_lead = min(points[first] - np.logaddexp.reduce(other_pages), _MAX_PAGE_LEAD) if len(other_pages) else lead
    return signals | {"lead": lead / _MAX_LEAD, "page_lead": page_lead / _MAX_PAGE_LEAD, "base": 1.0}


def _are_rivals(one: Passage, other: Passage) -> bool:
    """Not so for two parts of a section, a copy, or what may be a translation."""
    return one.section != other.section and one.text != other.text and one.language == other.language
