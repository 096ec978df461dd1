"""The built-in reranker: a weighted sum of signals, and a logistic curve that says how sure the winner is."""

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


class Scorer(Frozen):
    rank: dict[str, float]
    """Points for each signal."""
    answer: dict[str, float]
    """Log-odds that the first hit answers, for each piece of `evidence`."""

    def points(self, candidates: Candidates) -> Numbers:
        total: Numbers = np.sum([weight * candidates.signals[name] for name, weight in self.rank.items()], axis=0)
        return total

    def confidence(self, candidates: Candidates, points: Numbers, first: int) -> float:
        found = evidence(candidates, points, first)
        return float(chance(sum(weight * found[name] for name, weight in self.answer.items())))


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
    """The winner's signals, and its lead over all the passages that would answer differently."""
    winner = candidates.passages[first]
    rivals = points[[_are_rivals(winner, passage) for passage in candidates.passages]]
    lead = min(points[first] - np.logaddexp.reduce(rivals), _MAX_LEAD) if len(rivals) else _MAX_LEAD / 2
    signals = {name: float(values[first]) for name, values in candidates.signals.items()}
    return signals | {"lead": lead / _MAX_LEAD, "base": 1.0}


def _are_rivals(one: Passage, other: Passage) -> bool:
    """Not so for two parts of a section, a copy, or what may be a translation."""
    same_section = (one.id, one.headings) == (other.id, other.headings)
    return not same_section and one.text != other.text and one.language == other.language
