"""Recalls the likeliest passages by words and by meaning, and measures each against the question."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.answers.knowledge import Passage
from knowledge.index.index import Index
from knowledge.index.lexical import Numbers
from knowledge.index.terms import is_pair, terms
from knowledge.ranking.question import Question

RECALLED = 50

Places = NDArray[np.intp]
Signals = dict[str, Numbers]


@dataclass(frozen=True)
class Candidates:
    places: Places
    passages: Sequence[Passage]
    signals: Signals
    """For each signal, a value for each passage."""


def recall(index: Index, passages: Sequence[Passage], question: Question, within: Places | None) -> Candidates:
    bm25, rarities = index.lexical.search(question.terms)
    bm25 /= rarities.sum() or 1
    if index.dense and question.vector is not None:
        likeness = index.dense.likeness(question.vector)
        # Each alone has a few places, so that neither can drown what only the other finds.
        chosen = [*_best(bm25, within, 15), *_best(likeness, within, 15), *_best(2 * bm25 + likeness, within, RECALLED)]
        places = np.sort(list(dict.fromkeys(chosen))[:RECALLED])
        heading, window = index.dense.closest_parts(places, question.vector)
        foreign = np.array([_is_foreign(passages[place], question) for place in places], float)
        meaning = {"meaning": likeness[places], "heading_meaning": heading, "window_meaning": window}
        meaning["other_language"] = foreign * window
    else:
        places, meaning = np.sort(_best(bm25, within, RECALLED)), {}
    signals = {"bm25": bm25[places], **_overlap([index.spelled[place] for place in places], question, rarities)}
    signals |= {name: values.astype(float) for name, values in meaning.items()}
    return Candidates(places, [passages[place] for place in places], signals)


def _best(scores: NDArray[np.floating], within: Places | None, count: int) -> Places:
    if within is not None:
        return within[_best(scores[within], None, count)]
    best = np.argpartition(-scores, count)[:count] if len(scores) > count else np.arange(len(scores))
    return best[np.argsort(-scores[best], kind="stable")]


def _is_foreign(passage: Passage, question: Question) -> bool:
    return passage.language is not None and (passage.language != "en") != question.chinese


def _overlap(spelled: Sequence[str], question: Question, rarities: Numbers) -> Signals:
    """Shares of the question's terms, weighed by rarity, that stand in each passage and in parts of it."""
    lines = [text.split("\n") for text in spelled]
    firsts = np.cumsum([0, *map(len, lines[:-1])])
    holds = np.array([[term in line for term in question.terms] for some in lines for line in some], bool)
    anywhere = np.logical_or.reduceat(holds, firsts)
    headed = holds | np.repeat(holds[firsts], list(map(len, lines)), axis=0)
    singles = rarities * [not is_pair(term) for term in question.terms]
    shares, single_shares = rarities / (rarities.sum() or 1), singles / (singles.sum() or 1)
    heading_terms = np.array([len(set(terms(some[0]))) for some in lines])
    return {
        "words": anywhere @ single_shares,
        "window_words": np.maximum.reduceat(headed @ shares, firsts),
        "heading_words": holds[firsts] @ shares,
        "heading_asked": holds[firsts].sum(axis=1) / heading_terms.clip(1),
    }
