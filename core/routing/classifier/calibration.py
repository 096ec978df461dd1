"""Fits a `Scale` to evidence about texts that the models had not seen. With few of them, it stays near its priors."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from core.encoding import Vectors
from core.routing.classifier.evidence import Integers
from core.routing.classifier.scale import Floats, Scale, sigmoid, signs, softmax

# Typical weights, for the first two kinds of evidence (spelling) or all five (with meaning).
_WHICH = {2: (5.0, 6.0), 5: (2.0, 3.0, 3.0, 7.0, 1.5)}
_WHETHER = {
    2: (2.5, 6.0, -2.0, -2.0, 0.0, -2.0),
    5: (1.5, 3.0, 3.0, 4.5, 0.0, -1.5, -1.5, -1.5, -1.5, 0.0, 0.0, -3.5),
}
# How hard they pull. Texts that are out of scope are few and never typical, so `whether` is held more firmly.
_WHICH_PULL, _WHETHER_PULL, _CONSTANT_PULL = 0.3, 3.0, 0.3

_UNTRIED_DOUBT = 0.7
"""Taken off the log-odds of being in scope when there are too few examples to fit them."""

_USUAL_OUTSIDE = 0.15
_USUAL_WEIGHT = 20
"""How many real questions it takes to count as much as what is usual."""
_EXAMPLES_WEIGHT = 60
"""How many real questions all the examples are worth: people write examples more tidily than customers write."""


@dataclass(frozen=True)
class Trials:
    evidence: Vectors
    labels: Integers
    real: NDArray[np.bool_]
    """A customer's question, rather than an example."""


def calibrate(trials: Trials) -> Scale:
    _, count, kinds = trials.evidence.shape
    inside, weights = trials.labels < count - 1, _weights(trials.real)
    known, labels, known_weights = trials.evidence[inside], trials.labels[inside], weights[inside]
    which, noise = _fit_which(known[:, :-1], labels, known_weights)

    strange, strange_weights = trials.evidence[~inside], weights[~inside]
    if not len(strange) and count > 2:
        # A text whose own label is struck out stands in for one that the desk has no intent for.
        strange, strange_weights = known.copy(), known_weights
        strange[np.arange(len(known)), labels] = known[:, :-1].min(axis=1)
    prior = np.array(_WHETHER[kinds])
    if not len(strange) or len(known) < _USUAL_WEIGHT:
        return Scale(which, noise, np.append(prior[:-1], prior[-1] - _UNTRIED_DOUBT))

    share = _share_outside(int((trials.real & ~inside).sum()), int(trials.real.sum()))
    strange_weights = strange_weights / strange_weights.sum() * known_weights.sum() * share / (1 - share)
    both = np.vstack([known, strange])
    found = signs(both, softmax(both[:, :-1] @ which))
    is_known = np.arange(len(both)) < len(known)
    return Scale(which, noise, _fit_whether(found, is_known, np.concatenate([known_weights, strange_weights]), prior))


def _weights(real: NDArray[np.bool_]) -> Floats:
    """The more real questions there are, the less say the examples have."""
    if real.all() or not real.any():
        return np.ones(len(real))
    worth = _EXAMPLES_WEIGHT * (1 + _USUAL_WEIGHT / real.sum())
    return np.where(real, 1.0, min(1.0, worth / (~real).sum()))


def _share_outside(outside: int, questions: int) -> float:
    """The share of texts to expect out of scope. Labelled sets understate it, so a few count as the usual share."""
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
