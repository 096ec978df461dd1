"""Recalls the likeliest passages by words and by meaning, and measures each against the question."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from core.base.encoder import Vectors
from core.desk.knowledge import Passage
from knowledge.index.index import Index
from knowledge.index.lexical import Numbers
from knowledge.index.terms import is_pair, terms
from knowledge.ranking.precedents import Places, Precedent, precedent_signals
from knowledge.ranking.question import SearchQuery
from knowledge.splitter import size

RECALLED = 50
_OF_A_GROUP = 3

Signals = dict[str, Numbers]


@dataclass(frozen=True)
class Candidates:
    places: Places
    passages: Sequence[Passage]
    signals: Signals
    """For each signal, a value for each passage."""


def recall(
    index: Index,
    passages: Sequence[Passage],
    question: SearchQuery,
    closest: Sequence[Precedent],
    within: Places | None,
    also: Sequence[Places] = (),
) -> Candidates:
    """Returns the likeliest passages `within`, and the likeliest few of each group in `also`."""
    bm25, rarities = index.lexical.search(question.terms)
    shares = bm25 / (rarities.sum() or 1)
    likeness = index.dense.likeness(question.vector) if index.dense and question.vector is not None else None
    places = _likeliest(shares, likeness, closest, within)
    for group in also:
        places = np.union1d(places, _best(shares if likeness is None else 2 * shares + likeness, group, _OF_A_GROUP))
    found = [passages[place] for place in places]
    signals = {"bm25": shares[places], "bm25_total": np.log1p(bm25[places]) / 3}
    signals |= _overlap([index.spelled[place] for place in places], question, rarities)
    signals |= precedent_signals(closest, places)
    if index.dense and likeness is not None and question.vector is not None:
        heading, window = index.dense.closest_parts(places, question.vector)
        foreign = np.array([_is_foreign(passage, question) for passage in found])
        meaning = {"meaning": likeness[places], "heading_meaning": heading, "window_meaning": window}
        signals |= {name: values.astype(float) for name, values in meaning.items()}
        signals["other_language"] = foreign * signals["window_meaning"]
    return Candidates(places, found, signals)


def _likeliest(
    shares: Numbers, likeness: Vectors | None, closest: Sequence[Precedent], within: Places | None
) -> Places:
    if len(every := np.arange(len(shares)) if within is None else within) <= RECALLED:
        return np.sort(every)
    fused = shares if likeness is None else 2 * shares + likeness
    # Each way of finding has a few places of its own, so that none can drown what only another finds.
    chosen = [*_best(shares, within, 15), *(() if likeness is None else _best(likeness, within, 15))]
    for precedent in closest[:5]:
        chosen += [*_best(fused, precedent.answers if within is None else np.intersect1d(precedent.answers, within), 1)]
    return np.sort(list(dict.fromkeys([*chosen, *_best(fused, within, RECALLED)]))[:RECALLED])


def _best(scores: NDArray[np.floating], within: Places | None, count: int) -> Places:
    if within is not None:
        return within[_best(scores[within], None, count)]
    best = np.argpartition(-scores, count)[:count] if len(scores) > count else np.arange(len(scores))
    return best[np.argsort(-scores[best], kind="stable")]


def _is_foreign(passage: Passage, question: SearchQuery) -> bool:
    return passage.language is not None and (passage.language != "en") != question.chinese


def _overlap(spelled: Sequence[str], question: SearchQuery, rarities: Numbers) -> Signals:
    """Shares of the question's terms, weighed by rarity, that stand in each passage and in parts of it."""
    lines, heading_terms, sizes = zip(*map(_outline, spelled), strict=True)
    counts = list(map(len, lines))
    firsts = np.cumsum([0, *counts[:-1]])
    flat = bytes([term in line for some in lines for line in some for term in question.terms])
    holds = np.frombuffer(flat, bool).reshape(sum(counts), len(question.terms))
    anywhere = np.logical_or.reduceat(holds, firsts)
    headed = holds | np.repeat(holds[firsts], counts, axis=0)
    singles = rarities * [not is_pair(term) for term in question.terms]
    shares, single_shares = rarities / (rarities.sum() or 1), singles / (singles.sum() or 1)
    return {
        "words": anywhere @ single_shares,
        "window_words": np.maximum.reduceat(headed @ shares, firsts),
        "heading_words": holds[firsts] @ shares,
        "heading_asked": holds[firsts].sum(axis=1) / heading_terms,
        "length": np.log(sizes) / 5,
    }


@lru_cache(maxsize=1024)
def _outline(spelled: str) -> tuple[list[str], int, float]:
    """A passage's lines, the number of terms in its heading, and its size."""
    lines = spelled.split("\n")
    return lines, len(set(terms(lines[0]))) or 1, size(spelled)
