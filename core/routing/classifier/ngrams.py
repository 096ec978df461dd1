"""A text as weighted n-grams: its words or Chinese characters, their pairs, and the pieces of its words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from core.base.encoder import Vectors

_TOKEN = re.compile(r"[a-z0-9']+|\S")
_NUMBER = re.compile(r"\d+")
_PIECES = (2, 3, 4)
_MAX_CHARACTERS = 1000
_MAX_NGRAMS = 150_000


def _ngrams(text: str) -> Iterator[str]:
    tokens = _TOKEN.findall(_NUMBER.sub("0", text[:_MAX_CHARACTERS]))
    yield from tokens
    yield from map(" ".join, pairwise(["", *tokens, ""]))
    for word in (f"<{token}>" for token in tokens if len(token) > 1):
        yield from (f"#{word[start : start + size]}" for size in _PIECES for start in range(len(word) - size + 1))


class Vocabulary:
    """TF-IDF in which unknown n-grams count towards a text's length, so that unfamiliar texts score low."""

    def __init__(self, ngrams: Sequence[str], rarity: Vectors) -> None:
        self.columns = {ngram: column for column, ngram in enumerate(ngrams)}
        self.rarity = rarity

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Vocabulary":
        counts = Counter(ngram for text in texts for ngram in dict.fromkeys(_ngrams(text))).most_common(_MAX_NGRAMS)
        # The last entry is for unknown n-grams.
        seen_in = np.array([*(count for _, count in counts), 1], dtype=np.float32)
        return cls([ngram for ngram, _ in counts], 1 + np.log((1 + len(texts)) / (1 + seen_in)))

    def rows(self, texts: Sequence[str]) -> csr_array:
        unknown = len(self.columns)
        columns, values, ends = [], [], [0]
        for text in texts:
            counts = Counter(_ngrams(text))
            at = np.array([self.columns.get(ngram, unknown) for ngram in counts], dtype=np.int32)
            weights = (1 + np.log(np.array(list(counts.values()), dtype=np.float32))) * self.rarity[at]
            columns.append(at[at != unknown])
            values.append(weights[at != unknown] / np.linalg.norm(weights))
            ends.append(ends[-1] + len(columns[-1]))
        parts = np.concatenate(values), np.concatenate(columns), np.array(ends, dtype=np.int32)
        return csr_array(parts, shape=(len(texts), unknown))
