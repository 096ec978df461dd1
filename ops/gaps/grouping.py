"""Puts the stored questions that have no gap yet into one."""

import asyncio
from collections.abc import Sequence

import numpy as np

from adapters.store.gap_tables import GapQuestionRow
from adapters.store.gaps import GapStore
from core.encoding import Encoder, Vectors
from core.text.folding import Folder
from ops.gaps.clustering import cluster
from ops.gaps.masking import unmarked

MOST_QUESTIONS = 5000
"""Gaps are built from at most this many of the latest questions."""
_AT_ONCE, _MOST_ROUNDS = 250, 20
_ENCODED_AT_ONCE = 50
_STORED = np.dtype("<f2")


async def group(store: GapStore, fold: Folder, encoder: Encoder | None) -> int:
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


def _folded(rows: Sequence[GapQuestionRow], fold: Folder) -> list[str]:
    return [fold(unmarked(row.text)) for row in rows]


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
