"""The vector index. A passage has one vector for retrieval, and one per heading and text window for ranking."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.base.encoder import Vectors

_BATCH = 64


def _unit(rows: NDArray[np.float32]) -> Vectors:
    unit: Vectors = rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(1e-9)
    return unit


@dataclass(frozen=True)
class Dense:
    wholes: Vectors
    parts: NDArray[np.int8]
    """The vectors of each passage's heading and then its windows. One byte per number is precise enough for ranking."""
    starts: NDArray[np.int64]

    @classmethod
    async def of(
        cls,
        counts: Sequence[int],
        texts_of: Callable[[int], Sequence[str]],
        embed: Callable[[Sequence[str]], Awaitable[Vectors]],
        advance: Callable[[int], None],
    ) -> "Dense":
        """Builds the index. Passage `n` has `counts[n]` parts, whose texts `texts_of(n)` returns."""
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
        # `@` would make BLAS take every core from other turns, although this product is limited by memory speed.
        return np.vecdot(self.wholes, vector)  # type: ignore[no-any-return]

    def closest_parts(self, places: NDArray[np.intp], vector: Vectors) -> tuple[Vectors, Vectors]:
        """Returns the similarity of the vector to each passage's heading, and to its most similar window."""
        rows = [self.parts[self.starts[place] : self.starts[place + 1]] for place in places]
        firsts = np.cumsum([0, *map(len, rows[:-1])])
        likeness = np.vecdot(_unit(np.concatenate(rows).astype(np.float32)), vector)
        headings = likeness[firsts]
        likeness[firsts] = -1
        return headings, np.maximum.reduceat(likeness, firsts)

    def openings(self, places: NDArray[np.intp]) -> Vectors:
        """Returns the vector of each passage's first window."""
        return _unit(self.parts[self.starts[places] + 1].astype(np.float32))
