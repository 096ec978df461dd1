"""Turns a text's scores into probabilities. The last label is always "out of scope"."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.base.encoder import Vectors

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Calibration:
    which: Floats
    """The weight of each kind of evidence in choosing among the labels."""
    noise: Floats
    """The share of texts whose label has nothing to do with the evidence."""
    whether: Floats
    """The weights of `scope_features` in judging whether a text is in scope at all."""

    def chances(self, evidence: Vectors) -> Floats:
        shares = softmax(evidence[:, :-1] @ self.which)
        inside = sigmoid(scope_features(evidence, shares) @ self.whether)[:, None]
        return np.hstack([inside * ((1 - self.noise) * shares + self.noise / shares.shape[1]), 1 - inside])


def scope_features(evidence: Vectors, shares: Floats) -> Floats:
    """Returns the scores of the best label and of "out of scope", the best label's share, and a constant."""
    best = evidence[np.arange(len(evidence)), shares.argmax(axis=1)]
    return np.column_stack([best, evidence[:, -1], shares.max(axis=1), np.ones(len(evidence))])


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True))


def sigmoid(scores: Floats) -> Floats:
    return np.asarray((1 + np.tanh(scores / 2)) / 2)
