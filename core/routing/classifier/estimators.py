"""Fits the classifier's models. This is the only module of the classifier that needs scikit-learn."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from core.base.encoder import Vectors
from core.routing.classifier.calibration import HeldOutScores, calibrate
from core.routing.classifier.classifier import Classifier
from core.routing.classifier.evidence import EmbeddingModel, Integers, NgramModel, Projection
from core.routing.classifier.ngrams import Vocabulary

_FOLDS = 5
_MOST_TRIALS = 3000
"""The most examples to cross-validate, and also the most real questions. More would cost time and change nothing."""
_AT_ONCE = 200
_LOGITS = np.float32(8)
"""Logits are divided by this, which brings them to about the range of the other kinds of evidence."""


def fit_classifier(
    texts: Sequence[str], labels: Sequence[str | None], real: Sequence[bool], vectors: Vectors | None
) -> Classifier:
    with threadpool_limits(1):  # The other cores are left free to answer customers.
        names = sorted({label for label in labels if label is not None})
        numbers = {name: number for number, name in enumerate([*names, None])}
        targets = np.array([numbers[label] for label in labels])
        trials = _cross_validate(texts, targets, np.array(real), vectors, len(numbers))
        vocabulary = Vocabulary.of(texts)
        return Classifier(
            labels=names,
            texts=texts,
            vocabulary=vocabulary,
            spelling=_fit_ngram_model(vocabulary.rows(texts), targets, len(numbers)),
            spelling_scale=calibrate(HeldOutScores(trials.evidence[..., :2], trials.labels, trials.real)),
            meaning=None if vectors is None else _fit_embedding_model(vectors, targets, len(numbers)),
            full_scale=None if vectors is None else calibrate(trials),
        )


def _cross_validate(
    texts: Sequence[str], targets: Integers, real: NDArray[np.bool_], vectors: Vectors | None, count: int
) -> HeldOutScores:
    """Returns the scores of each text from models that were trained without it."""
    evidence = [np.zeros((0, count, 2 if vectors is None else 5), dtype=np.float32)]
    tried: list[int] = []
    for held_out in _folds(targets, real, count):
        kept = np.setdiff1d(np.arange(len(texts)), held_out)
        vocabulary = Vocabulary.of([texts[index] for index in kept])
        ngrams = vocabulary.rows(texts)
        spelling = _fit_ngram_model(ngrams[kept], targets[kept], count)
        meaning = None if vectors is None else _fit_embedding_model(vectors[kept], targets[kept], count)
        for part in np.array_split(held_out, 1 + len(held_out) // _AT_ONCE):
            scores = spelling.scores(ngrams[part])
            evidence.append(
                np.dstack([scores, meaning.scores(vectors[part])]) if meaning and vectors is not None else scores
            )
        tried.extend(held_out)
    return HeldOutScores(np.concatenate(evidence), targets[tried], real[tried])


def _folds(targets: Integers, real: NDArray[np.bool_], count: int) -> Iterator[Integers]:
    """Spreads each label's texts evenly over the folds. A label's only text is never held out."""
    shuffled = np.random.default_rng(0).permutation(len(targets))
    sizes = np.bincount(targets, minlength=count)
    shuffled = shuffled[(sizes[targets[shuffled]] > 1) | (targets[shuffled] == count - 1)]
    chosen = np.concatenate([shuffled[real[shuffled]][:_MOST_TRIALS], shuffled[~real[shuffled]][:_MOST_TRIALS]])
    by_label = chosen[np.argsort(targets[chosen], kind="stable")]
    folds = int(np.clip(np.ceil(_FOLDS * len(by_label) / len(targets)), 2, _FOLDS))
    return (by_label[fold::folds] for fold in range(min(folds, len(by_label))))


def _fit_ngram_model(ngrams: csr_array, targets: Integers, count: int) -> NgramModel:
    rows = vstack([ngrams, csr_array((1, ngrams.shape[1]), dtype=np.float32)], format="csr")
    weights, bias = _linear(LinearSVC(dual=True, tol=0.05, random_state=0), rows, targets, count)
    return NgramModel(np.ascontiguousarray(weights.T), bias, ngrams.T.tocsr(), targets)


def _fit_embedding_model(vectors: Vectors, targets: Integers, count: int) -> EmbeddingModel:
    """Fits the embedding model. It whitens by the spread within labels, with more damping for fewer examples."""
    origin = vectors.sum(axis=0) / (len(vectors) + 50)
    centres = np.tile(origin, (count, 1))
    for target in np.unique(targets):
        centres[target] = vectors[targets == target].mean(axis=0)
    residuals = vectors - centres[targets]
    spread, directions = np.linalg.eigh(residuals.T @ residuals / len(vectors))
    damping = spread.mean() * (1 + 500 / len(vectors)) + 1e-5
    axes = np.ascontiguousarray((directions / np.sqrt(spread + damping)).T, dtype=np.float32)
    rows = Projection(origin, axes).place(np.vstack([vectors, origin]))
    weights, bias = _linear(LogisticRegression(C=20, max_iter=40), rows, targets, count)
    return EmbeddingModel(origin, axes, centres, vectors, targets, weights / _LOGITS, bias / _LOGITS)


def _linear(model: Any, rows: Vectors | csr_array, targets: Integers, count: int) -> tuple[Vectors, Vectors]:
    """Fits the model, and returns the weights and the bias of each label.

    The last row is an empty text labelled out of scope, so that there are always at least two classes.
    """
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # Early stops and tiny classes are expected.
        model.fit(rows, np.append(targets, count - 1))
    weights, bias = model.coef_, model.intercept_
    if count == 2:
        weights, bias = np.vstack([-weights, weights]), np.append(-bias, bias)
    if not (targets == count - 1).any():
        weights[-1], bias[-1] = 0, -1
    return weights.astype(np.float32), bias.astype(np.float32)
