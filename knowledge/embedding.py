from collections.abc import Sequence

import numpy as np

from core.encoding import Encoder, Vectors
from knowledge.ports import VectorStore
from knowledge.sources import digest_of


class Embedder:
    """Encodes only the texts whose vectors are not stored yet."""

    def __init__(self, encoder: Encoder, store: VectorStore) -> None:
        self._encoder, self._store = encoder, store

    async def __call__(self, texts: Sequence[str]) -> Vectors:
        digests = list(map(digest_of, texts))
        known = await self._store.load(self._encoder.name, digests)
        if new := {digest: text for digest, text in zip(digests, texts, strict=True) if digest not in known}:
            made = dict(zip(new, await self._encoder.encode(list(new.values())), strict=True))
            await self._store.save(self._encoder.name, made)
            known |= made
        return np.stack([known[digest] for digest in digests])
