"""Fits a `Calibration` to the scores of held-out texts. With few texts, it stays near its priors."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from core.base.encoder import Vectors
from core.routing.classifier.evidence import Integers
from core.routing.classifier.scale import Calibration, Floats, scope_features, sigmoid, softmax

# The prior weights, keyed by the number of kinds of evidence: two from n-grams alone, or five with embeddings.
_WHICH = {2: (5.0, 6.0), 5: (2.0, 3.0, 3.0, 7.0, 1.5)}
_WHETHER = {
    2: (2.5, 6.0, -2.0, -2.0, 0.0, -2.0),
    5: (1.5, 3.0, 3.0, 4.5, 0.0, -1.5, -1.5, -1.5, -1.5, 0.0, 0.0, -3.5),
}
# The strength of the priors. Out-of-scope texts are few and never typical, so `whether` has a stronger prior.
_WHICH_PULL, _WHETHER_PULL, _CONSTANT_PULL = 0.3, 3.0, 0.3

_UNTRIED_DOUBT = 0.7
"""This is subtracted from the log-odds of being in scope when there are too few examples to fit them."""

_USUAL_OUTSIDE = 0.15
_USUAL_WEIGHT = 20
"""The number of real questions that weigh as much as the prior."""
_EXAMPLES_WEIGHT = 60
"""The number of real questions that all the examples are worth, since examples are tidier than customers' messages."""


@dataclass(frozen=True)
class HeldOutScores:
    evidence: Vectors
    labels: Integers
    real: NDArray[np.bool_]
    """Whether each text is a real customer's question, rather than an example."""


def calibrate(trials: HeldOutScores) -> Calibration:
    _, count, kinds = trials.evidence.shape
    inside, weights = trials.labels < count - 1, _weights(trials.real)
    known, labels, known_weights = trials.evidence[inside], trials.labels[inside], weights[inside]
    which, noise = _fit_which(known[:, :-1], labels, known_weights)

    outside, outside_weights = trials.evidence[~inside], weights[~inside]
    if not len(outside) and count > 2:
        # With no out-of-scope texts, they are simulated by erasing the evidence for each text's own label.
        outside, outside_weights = known.copy(), known_weights
        outside[np.arange(len(known)), labels] = known[:, :-1].min(axis=1)
    prior = np.array(_WHETHER[kinds])
    if not len(outside) or len(known) < _USUAL_WEIGHT:
        return Calibration(which, noise, np.append(prior[:-1], prior[-1] - _UNTRIED_DOUBT))

    share = _share_outside(int((trials.real & ~inside).sum()), int(trials.real.sum()))
    outside_weights = outside_weights / outside_weights.sum() * known_weights.sum() * share / (1 - share)
    both = np.vstack([known, outside])
    found = scope_features(both, softmax(both[:, :-1] @ which))
    is_known = np.arange(len(both)) < len(known)
    return Calibration(
        which, noise, _fit_whether(found, is_known, np.concatenate([known_weights, outside_weights]), prior)
    )


def _weights(real: NDArray[np.bool_]) -> Floats:
    """Returns each text's weight. The more real questions there are, the less the examples weigh."""
    if real.all() or not real.any():
        return np.ones(len(real))
    worth = _EXAMPLES_WEIGHT * (1 + _USUAL_WEIGHT / real.sum())
    return np.where(real, 1.0, min(1.0, worth / (~real).sum()))


def _share_outside(outside: int, questions: int) -> float:
    """Returns the expected share of out-of-scope texts. Labelled sets understate it, so a low count is raised."""
    seen = max(outside, min(5 * outside, _USUAL_OUTSIDE * questions)) + _USUAL_OUTSIDE * _USUAL_WEIGHT
    return seen / (questions + _USUAL_WEIGHT)


def _fit_which(evidence: Vectors, labels: Integers, weights: Floats) -> tuple[Floats, Floats]:
    prior = np.array(_WHICH[evidence.shape[2]])
    rows, count = np.arange(len(labels)), evidence.shape[1]

    def loss(values: Floats) -> tuple[float, Floats]:
        which, noise = values[:-1], values[-1]
        shares = softmax(evidence @ which)
        right = shares[rows, labels]
        chance = (1 - noise) * right + noise / count
        surprise = evidence[rows, labels] - np.einsum("tl,tlk->tk", shares, evidence)
        slope = _WHICH_PULL * (which - prior) - (weights * (1 - noise) * right / chance) @ surprise
        noise_slope = _USUAL_WEIGHT / (1 - noise) - weights @ ((1 / count - right) / chance)
        pull = _WHICH_PULL / 2 * np.sum((which - prior) ** 2) - _USUAL_WEIGHT * np.log(1 - noise)
        return float(pull - weights @ np.log(chance)), np.append(slope, noise_slope)

    bounds = [(None, None)] * len(prior) + [(0.002, 0.9)]
    fitted = minimize(loss, np.append(prior, 0.05), jac=True, bounds=bounds, method="L-BFGS-B").x
    return fitted[:-1], fitted[-1:]


def _fit_whether(found: Floats, inside: NDArray[np.bool_], weights: Floats, prior: Floats) -> Floats:
    pull = np.append(np.full(len(prior) - 1, _WHETHER_PULL), _CONSTANT_PULL)

    def loss(whether: Floats) -> tuple[float, Floats]:
        scores = found @ whether
        cost = weights @ np.logaddexp(0, np.where(inside, -scores, scores)) + pull @ (whether - prior) ** 2 / 2
        return float(cost), (weights * (sigmoid(scores) - inside)) @ found + pull * (whether - prior)

    return np.asarray(minimize(loss, prior, jac=True, method="L-BFGS-B").x)
