"""Puts the reader's own language first, among passages that say the same."""

import re
from functools import lru_cache

import numpy as np

from core.text.language import Language
from knowledge.index.index import Index
from knowledge.index.lexical import Numbers
from knowledge.ranking.candidates import Candidates

_SAME = 0.7
_SAME_WITH_FIGURES = 0.55  # figures that agree say what the encoder can't
_FIGURE = re.compile("[0-9]+")


def prefer(language: Language, order: list[int], index: Index, candidates: Candidates, limit: int) -> list[int]:
    """The first `limit` of `order`, where a passage trades places with a later one that is its translation."""
    distance = np.array([_distance(passage.language, language) for passage in candidates.passages])
    if distance[order[:limit]].max() == distance.min():
        return order[:limit]
    order, sameness = list(order), _sameness(index, candidates)
    for rank in range(min(limit, len(order))):
        original = order[rank]
        for nearer in range(distance[original]):
            options = sameness[original] * (distance == nearer)
            twin = int(options.argmax())
            if options[twin] and options[twin] >= sameness[twin, distance == distance[original]].max():
                later = max(order.index(twin), rank)  # it may already be ahead
                order[rank], order[later] = order[later], original
                break
    return order[:limit]


def _distance(written: Language | None, read: Language) -> int:
    """The other script of Chinese is nearer than English, as it can be converted."""
    return 0 if written in (read, None) else 2 if "en" in (written, read) else 1


def _sameness(index: Index, candidates: Candidates) -> Numbers:
    """For each pair of passages, how alike they are, or 0 if one can't be a translation of the other."""
    if index.dense is None:  # only the two scripts of Chinese can be matched, as they fold to the same
        texts = np.array([hash(index.spelled[place].split("\n", 2)[2]) for place in candidates.places])
        return np.asarray(texts[:, None] == texts, float)
    figures = np.array([_figures(passage.text) for passage in candidates.passages])
    vectors = index.dense.openings(candidates.places)
    likeness = np.vecdot(vectors[:, None], vectors)
    enough = likeness >= np.where(figures == "", _SAME, _SAME_WITH_FIGURES)
    return np.asarray(likeness * (enough & (figures[:, None] == figures)), float)


@lru_cache(maxsize=1024)
def _figures(text: str) -> str:
    return " ".join(sorted(set(_FIGURE.findall(text))))
