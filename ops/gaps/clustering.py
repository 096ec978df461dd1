"""Each new question joins the gap whose questions are most like it on average, or starts one. Gaps keep their IDs."""

from collections.abc import Sequence

import numpy as np

from core.encoding import Vectors
from core.routing.classifier.ngrams import Vocabulary

ALIKE_IN_MEANING, ALIKE_IN_SPELLING = 0.6, 0.3
"""The minimum mean cosine similarity for joining a cluster. `python -m ops.benchmarks.gaps` compares other values."""


def cluster(
    folded: Sequence[str], vectors: Vectors | None, known: Sequence[int], least: float | None = None
) -> list[int]:
    """Returns a cluster number for each text. `known` holds the numbers of the first texts, which do not change.

    A new cluster is numbered by the index of its first text. Without `vectors`, texts are compared by n-grams. A
    repeated text always joins the same cluster as before.
    """
    if vectors is None:
        ngrams = Vocabulary.of(folded).rows(folded)
        likeness, least = (ngrams[len(known) :] @ ngrams.T).toarray(), least or ALIKE_IN_SPELLING
    else:
        likeness, least = vectors[len(known) :] @ vectors.T, least or ALIKE_IN_MEANING
    numbers = np.array([*known, *range(len(known), len(folded))])
    seen = dict(zip(folded, known, strict=False))
    for place, row in enumerate(likeness, len(known)):
        earlier = numbers[:place]
        means = np.bincount(earlier, row[:place], place + 1) / np.bincount(earlier, minlength=place + 1).clip(1)
        numbers[place] = seen.setdefault(folded[place], int(means.argmax()) if means.max() >= least else place)
    return list(map(int, numbers))
