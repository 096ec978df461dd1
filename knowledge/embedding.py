"""Embeds texts, and keeps their vectors in the store for reuse."""

from collections.abc import Sequence

import numpy as np

from core.base.encoder import Encoder, Vectors
from knowledge.ports import VectorStore
from knowledge.sources import digest_of

_SPARE = 1000


class Embedder:
    """Encodes only the texts whose vectors are not stored yet."""

    def __init__(self, encoder: Encoder, store: VectorStore) -> None:
        self._encoder, self._store = encoder, store
        # Each call's digests are joined into one string, which takes a quarter of the memory of a set.
        self._asked: list[str] = []

    async def __call__(self, texts: Sequence[str]) -> Vectors:
        digests = list(map(digest_of, texts))
        self._asked.append(" ".join(digests))
        known = await self._store.load(self._encoder.name, digests)
        if new := {digest: text for digest, text in zip(digests, texts, strict=True) if digest not in known}:
            made = dict(zip(new, await self._encoder.encode(list(new.values())), strict=True))
            await self._store.save(self._encoder.name, made)
            known |= made
        return np.stack([known[digest] for digest in digests])

    async def prune_unused(self) -> None:
        """Deletes the vectors that were not requested, once they are the majority.

        Until then they are kept, so that undoing an edit needs no encoding.
        """
        if await self._store.count() > 2 * sum(call.count(" ") + 1 for call in self._asked) + _SPARE:
            await self._store.keep_only(self._encoder.name, {one for call in self._asked for one in call.split()})
