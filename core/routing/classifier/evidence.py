"""Scores each label from a text's n-grams and its embedding. Scores are indexed by text, label and kind."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from core.base.encoder import Vectors

Integers = NDArray[np.int64]


@dataclass(frozen=True)
class NgramModel:
    """A linear model over n-grams, and the n-grams of the examples."""

    weights: Vectors
    bias: Vectors
    examples: csr_array
    """The n-gram weights of the examples, with one column for each example."""
    labels: Integers

    def scores(self, ngrams: csr_array) -> Vectors:
        return self.scores_and_nearest(ngrams)[0]

    def scores_and_nearest(self, ngrams: csr_array) -> tuple[Vectors, Integers]:
        """Returns the scores and, for each text, the index of the example with the most similar n-grams."""
        similarities = (ngrams @ self.examples).toarray()
        closeness = _closeness(similarities, self.labels, len(self.bias), sharpness=15)
        return np.stack([ngrams @ self.weights + self.bias, closeness], axis=-1), similarities.argmax(axis=1)


@dataclass(frozen=True)
class Projection:
    """A projection of embeddings that reduces the differences between the examples of one label."""

    origin: Vectors
    axes: Vectors

    def place(self, vectors: Vectors) -> Vectors:
        placed = _products(vectors - self.origin, self.axes)
        unit: Vectors = placed / np.linalg.norm(placed, axis=1, keepdims=True).clip(1e-9)
        return unit


@dataclass
class EmbeddingModel:
    """The embeddings of the examples, each label's centre, and a linear model. Scoring uses a `Projection`."""

    origin: Vectors
    axes: Vectors
    centres: Vectors
    examples: Vectors
    labels: Integers
    weights: Vectors
    bias: Vectors

    def __post_init__(self) -> None:
        self._place = Projection(self.origin, self.axes).place
        self._examples, self._centres = self._place(self.examples), self._place(self.centres)

    def scores(self, vectors: Vectors) -> Vectors:
        placed = self._place(vectors)
        closeness = _closeness(_products(placed, self._examples), self.labels, len(self.centres), sharpness=20)
        linear = _products(placed, self.weights) + self.bias
        return np.stack([_products(placed, self._centres), closeness, linear], axis=-1)


def _products(rows: Vectors, others: Vectors) -> Vectors:
    """Returns the dot products. A single row avoids BLAS, since waking its threads would cost more than they save."""
    return np.asarray(np.vecdot(rows[:, None], others) if len(rows) == 1 else rows @ others.T)


def _closeness(similarities: Vectors, labels: Integers, count: int, sharpness: int) -> Vectors:
    """Returns a soft maximum for each label, so that several near examples outweigh one that may be mislabelled."""
    sums = np.stack([np.bincount(labels, np.exp(sharpness * row), count) for row in similarities])
    return (np.log1p(sums) / sharpness).astype(np.float32)
