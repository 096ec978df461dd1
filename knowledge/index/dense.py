"""Vectors: one a passage to find it by, and one for its heading and each of its windows to rank it by."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.encoding import Vectors

_BATCH = 64


def _unit(rows: NDArray[np.float32]) -> Vectors:
    unit: Vectors = rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(1e-9)
    return unit


@dataclass(frozen=True)
class Dense:
    wholes: Vectors
    parts: NDArray[np.int8]
    """For each passage in turn, its heading and then its windows. A byte a number is exact enough to rank by."""
    starts: NDArray[np.int64]

    @classmethod
    async def of(
        cls,
        counts: Sequence[int],
        texts_of: Callable[[int], Sequence[str]],
        embed: Callable[[Sequence[str]], Awaitable[Vectors]],
        advance: Callable[[int], None],
    ) -> "Dense":
        """Passage `n` has `counts[n]` parts, and `texts_of(n)` gives them."""
        starts = np.cumsum([0, *counts])
        width = (await embed(texts_of(0))).shape[1]
        dense = cls(np.empty((len(counts), width), np.float32), np.empty((starts[-1], width), np.int8), starts)
        for first in range(0, len(counts), _BATCH):
            last = min(first + _BATCH, len(counts))
            vectors = await embed([text for place in range(first, last) for text in texts_of(place)])
            peaks = np.abs(vectors).max(axis=1, keepdims=True).clip(1e-9)
            dense.parts[starts[first] : starts[last]] = np.rint(vectors / peaks * 127)
            dense.wholes[first:last] = _unit(np.add.reduceat(vectors, starts[first:last] - starts[first]))
            advance(last)
        return dense

    def likeness(self, vector: Vectors) -> Vectors:
        # Not `@`: BLAS would take every core from the other turns, for a product that waits on memory anyway.
        return np.vecdot(self.wholes, vector)  # type: ignore[no-any-return]

    def closest_parts(self, places: NDArray[np.intp], vector: Vectors) -> tuple[Vectors, Vectors]:
        """How like the vector is each passage's heading, and its likest window."""
        rows = [self.parts[self.starts[place] : self.starts[place + 1]] for place in places]
        firsts = np.cumsum([0, *map(len, rows[:-1])])
        likeness = np.vecdot(_unit(np.concatenate(rows).astype(np.float32)), vector)
        headings = likeness[firsts]
        likeness[firsts] = -1
        return headings, np.maximum.reduceat(likeness, firsts)

    def openings(self, places: NDArray[np.intp]) -> Vectors:
        """The first window of each passage."""
        return _unit(self.parts[self.starts[places] + 1].astype(np.float32))
