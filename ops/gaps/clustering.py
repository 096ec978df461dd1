"""Groups questions into gaps. A new question joins the gap whose questions are most similar to it on average, or starts
a new one. Existing gaps keep their IDs.
"""

import asyncio
from collections.abc import Sequence

import numpy as np

from adapters.store.repositories.gaps import GapStore
from adapters.store.tables.gaps import GapQuestionRow
from core.base.encoder import Encoder, Vectors
from core.routing.classifier.ngrams import Vocabulary
from core.text.folding import TextFolder
from ops.gaps.placeholders import without_placeholders

ALIKE_IN_MEANING, ALIKE_IN_SPELLING = 0.6, 0.3
"""The minimum mean cosine similarity for joining a cluster. `python -m ops.benchmarks.gaps` compares other values."""

MOST_QUESTIONS = 5000
"""Gaps are built from at most this many of the latest questions."""
_AT_ONCE, _MOST_ROUNDS = 250, 20
_ENCODED_AT_ONCE = 50
_STORED = np.dtype("<f2")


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


async def group(store: GapStore, fold: TextFolder, encoder: Encoder | None) -> int:
    """Assigns ungrouped questions to gaps, and returns how many it assigned.

    A gap's ID is the trace ID of its first question, so two concurrent runs produce the same gaps.
    """
    count = 0
    for _ in range(_MOST_ROUNDS):
        if not (new := await store.ungrouped(_AT_ONCE)):
            break
        waiting = {row.trace_id for row in new}
        old = [row for row in reversed(await store.grouped(MOST_QUESTIONS)) if row.trace_id not in waiting]
        rows = [*old, *new]
        folded = await asyncio.to_thread(_folded, rows, fold)
        vectors = await _vectors(store, rows, folded, encoder) if encoder else None
        firsts: dict[str | None, int] = {}
        known = [firsts.setdefault(row.gap_id, place) for place, row in enumerate(old)]
        numbers = await asyncio.to_thread(cluster, folded, vectors, known)
        joined = zip(new, (rows[number] for number in numbers[len(old) :]), strict=True)
        await store.group({row.trace_id: first.gap_id or first.trace_id for row, first in joined})
        count += len(new)
    return count


def _folded(rows: Sequence[GapQuestionRow], fold: TextFolder) -> list[str]:
    return [fold(without_placeholders(row.text)) for row in rows]


async def _vectors(store: GapStore, rows: Sequence[GapQuestionRow], folded: Sequence[str], encoder: Encoder) -> Vectors:
    """Returns the questions' vectors. They are stored, so a question is encoded again only if the encoder changes."""
    stored = {row.trace_id: row.vector for row in rows if row.encoder == encoder.name}
    missing = [(row.trace_id, text) for row, text in zip(rows, folded, strict=True) if row.trace_id not in stored]
    for first in range(0, len(missing), _ENCODED_AT_ONCE):
        texts = dict(missing[first : first + _ENCODED_AT_ONCE])
        encoded = (await encoder.encode(list(texts.values()))).astype(_STORED)
        made = {key: vector.tobytes() for key, vector in zip(texts, encoded, strict=True)}
        await store.set_vectors(encoder.name, made)
        stored |= made
    return np.frombuffer(b"".join(stored[row.trace_id] for row in rows), _STORED).reshape(len(rows), -1).astype("f4")
