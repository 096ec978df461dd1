"""Stores embedding vectors by encoder and text digest. Half precision is accurate enough for them."""

from collections.abc import Mapping, Sequence, Set

import numpy as np
from sqlalchemy import bindparam, delete, func
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.tables.knowledge import EmbeddingRow
from core.base.encoder import Vectors

_PER_QUERY = 500
_STORED = np.dtype("<f2")


class Embeddings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, encoder: str, digests: Sequence[str]) -> dict[str, Vectors]:
        def work(session: Session) -> dict[str, Vectors]:
            query = select(EmbeddingRow.digest, EmbeddingRow.vector).where(EmbeddingRow.encoder == encoder)
            batches = (digests[first : first + _PER_QUERY] for first in range(0, len(digests), _PER_QUERY))
            rows = (row for batch in batches for row in session.exec(query.where(col(EmbeddingRow.digest).in_(batch))))
            return {digest: np.frombuffer(vector, _STORED).astype(np.float32) for digest, vector in rows}

        return await self._database.read(work)

    async def save(self, encoder: str, vectors: Mapping[str, Vectors]) -> None:
        rows = [
            {"encoder": encoder, "digest": digest, "vector": vector.astype(_STORED).tobytes()}
            for digest, vector in vectors.items()
        ]
        insert = self._database.upsert(EmbeddingRow).on_conflict_do_nothing()
        await self._database.write(lambda session: session.connection().execute(insert, rows))

    async def count(self) -> int:
        query = select(func.count()).select_from(EmbeddingRow)
        return await self._database.read(lambda session: session.exec(query).one())

    async def keep_only(self, encoder: str, digests: Set[str]) -> None:
        keys = select(EmbeddingRow.encoder, EmbeddingRow.digest)
        stale = await self._database.read(
            lambda session: [tuple(key) for key in session.exec(keys) if key[0] != encoder or key[1] not in digests]
        )
        for first in range(0, len(stale), _PER_QUERY):  # Short writes let incoming messages be stored in between.
            await self._delete(stale[first : first + _PER_QUERY])

    async def _delete(self, keys: Sequence[tuple[str, ...]]) -> None:
        statement = delete(EmbeddingRow).where(
            col(EmbeddingRow.encoder) == bindparam("name"), col(EmbeddingRow.digest) == bindparam("key")
        )
        rows = [{"name": name, "key": digest} for name, digest in keys]
        await self._database.write(lambda session: session.connection().execute(statement, rows))
