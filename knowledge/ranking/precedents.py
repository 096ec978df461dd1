"""Labelled questions as precedents: a question like one of them likely has the same answer, or none.

They know the words that customers use, which the documents often don't.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.base.encoder import Vectors
from knowledge.index.lexical import Lexical, Numbers
from knowledge.ranking.question import SearchQuery

_CONSULTED = 20
_UNRELATED = 0.5  # two questions to the same business are about this alike anyway

Places = NDArray[np.intp]


@dataclass(frozen=True)
class Precedent:
    words: float
    meaning: float
    answers: Places
    """In order. Empty if nothing answers it."""

    @property
    def likeness(self) -> float:
        return (self.words + self.meaning) / 2

    def is_answered_by(self, places: Places) -> NDArray[np.bool_]:
        return self.answers.searchsorted(places) < self.answers.searchsorted(places, side="right")


@dataclass(frozen=True)
class Precedents:
    lexical: Lexical
    vectors: Vectors | None
    answers: Sequence[Places]
    marked: Mapping[str, Places]
    """The answers to each question, under its `wording_of`."""

    def closest(self, question: SearchQuery, without: int | None = None) -> list[Precedent]:
        """`without` is left out, so that a labelled question can be searched for as if it were new."""
        scores, rarities = self.lexical.search(question.terms)
        words, meaning = (2 * scores / (rarities.sum() or 1)).clip(max=1), np.zeros(len(scores))
        if self.vectors is not None and question.vector is not None:
            meaning = ((np.vecdot(self.vectors, question.vector) - _UNRELATED) / (1 - _UNRELATED)).clip(0)
        order: list[int] = np.argsort(-(words + meaning), kind="stable")[:_CONSULTED].tolist()
        return [Precedent(words.item(at), meaning.item(at), self.answers[at]) for at in order if at != without]


def wording_of(folded: str) -> str:
    """Returns what two texts share if they differ only in punctuation and spacing."""
    return "".join(filter(str.isalnum, folded))


def precedent_signals(closest: Sequence[Precedent], places: Places) -> dict[str, Numbers]:
    """How like the question is the closest precedent that each passage answers, and that it doesn't."""
    answered = np.array([one.is_answered_by(places) for one in closest], bool).reshape(len(closest), len(places))

    def most(values: Sequence[float], among: NDArray[np.bool_]) -> Numbers:
        highest: Numbers = (np.array(values)[:, None] * among).max(axis=0, initial=0)
        return highest

    return {
        "precedent_words": most([one.words for one in closest], answered),
        "precedent_meaning": most([one.meaning for one in closest], answered),
        "precedent_elsewhere": most([one.likeness for one in closest], ~answered),
        "precedent_declined": most([one.likeness * (not len(one.answers)) for one in closest], ~answered),
    }
