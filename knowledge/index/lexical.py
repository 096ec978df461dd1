"""BM25 over one sorted array, which takes 8 bytes a posting and needs no vocabulary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from knowledge.index.terms import terms

_K1, _B = 1.2, 0.75
_LEVELS = 255

Numbers = NDArray[np.float64]


def _keys(words: Sequence[str]) -> NDArray[np.uint64]:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint64, len(words)) << np.uint64(32)


@dataclass(frozen=True)
class Lexical:
    postings: NDArray[np.uint64]
    """Each posting packs, from the high bits down, the term's hash (32), the passage's index (24) and a weight (8)."""
    count: int

    @classmethod
    def of(cls, spelled: Sequence[str]) -> "Lexical":
        lengths = [len(terms(text)) for text in spelled]
        usual = max(sum(lengths), 1) / max(len(spelled), 1)
        # The unused end of the array is never written, so it takes no memory.
        postings = np.empty(sum(lengths), np.uint64)
        filled = 0
        for place, text in enumerate(spelled):
            counts = Counter(terms(text))
            often = np.fromiter(counts.values(), float, len(counts))
            weights = np.ceil(_LEVELS * often / (often + _K1 * (1 - _B + _B * lengths[place] / usual)))
            postings[filled : filled + len(counts)] = _keys(list(counts)) | place << 8 | weights.astype(np.uint64)
            filled += len(counts)
        postings[:filled].sort()
        return cls(postings[:filled], len(spelled))

    def search(self, words: Sequence[str]) -> tuple[Numbers, Numbers]:
        """Returns each passage's BM25 score and each word's inverse document frequency."""
        keys = _keys(words)
        starts = self.postings.searchsorted(keys)
        ends = self.postings.searchsorted(keys | np.uint64(0xFFFFFFFF), side="right")
        rarities = np.log((self.count + 1) / (ends - starts + 0.5))
        scores = np.zeros(self.count)
        for start, end, rarity in zip(starts, ends, rarities, strict=True):
            found = self.postings[start:end].view(np.int64)
            scores[(found >> 8) & 0xFFFFFF] += (found & 0xFF) * (rarity / _LEVELS)
        return scores, rarities
