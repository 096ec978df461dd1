"""Puts the reader's own language first, among passages that say the same."""

import re

import numpy as np

from core.text.language import Language
from knowledge.index.index import Index
from knowledge.ranking.candidates import Candidates

_SAME = 0.7
_SAME_WITH_FIGURES = 0.5  # figures that agree say more than the encoder can
_FIGURE = re.compile("[0-9]+")


def prefer(language: Language, order: list[int], index: Index, candidates: Candidates, limit: int) -> list[int]:
    """The first `limit` of `order`, where a passage trades places with a later one that is its translation."""
    order = list(order)
    distance = [_distance(passage.language, language) for passage in candidates.passages]
    for rank in range(min(limit, len(order))):
        for nearer in range(distance[order[rank]]):
            twin = _translation(index, candidates, order[rank], [one for one in order if distance[one] == nearer])
            if twin is not None:
                later = max(order.index(twin), rank)  # it may already be ahead
                order[rank], order[later] = order[later], order[rank]
                break
    return order[:limit]


def _distance(written: Language | None, read: Language) -> int:
    """The other script of Chinese is nearer than English, as it can be converted."""
    return 0 if written in (read, None) else 2 if "en" in (written, read) else 1


def _translation(index: Index, candidates: Candidates, original: int, options: list[int]) -> int | None:
    place, places = candidates.places[original], candidates.places[options]
    if not options:
        return None
    if index.dense is None:  # only the two scripts of Chinese can be matched, as they fold to the same
        same = [index.spelled[other].split("\n")[2:] == index.spelled[place].split("\n")[2:] for other in places]
        return options[same.index(True)] if any(same) else None
    figures = _FIGURE.findall(candidates.passages[original].text)
    likeness = np.vecdot(index.dense.wholes[places], index.dense.wholes[place])
    likeness *= [set(_FIGURE.findall(candidates.passages[option].text)) == set(figures) for option in options]
    return options[int(likeness.argmax())] if likeness.max() >= (_SAME_WITH_FIGURES if figures else _SAME) else None
