"""Builds a knowledge base from sources, using the cached index if nothing has changed."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.base.encoder import Encoder, EncoderFailed
from core.base.version import __version__
from core.desk.desk import DeskFiles
from knowledge.base import KnowledgeBase
from knowledge.calibration import calibrate_base
from knowledge.embedding import Embedder
from knowledge.index import cache
from knowledge.index.index import build_index
from knowledge.ports import Progress, Reranker, VectorStore
from knowledge.ranking.labels import read_calibration
from knowledge.ranking.scorer import default_scorers
from knowledge.sources import Source, digest_of

_log = logging.getLogger(__name__)

_FORMAT = "1"


@dataclass(frozen=True)
class Indexer:
    files: DeskFiles
    encoder: Encoder | None
    vectors: VectorStore
    reranker: Reranker | None = None

    def embedder(self) -> Embedder | None:
        return Embedder(self.encoder, self.vectors) if self.encoder else None

    async def index(self, sources: Sequence[Source], last: KnowledgeBase | None, progress: Progress) -> KnowledgeBase:
        """Returns the knowledge base for these sources, which is `last` if nothing has changed."""
        try:
            return await self._index(sorted(sources, key=lambda source: source.name), last, progress)
        except EncoderFailed as error:
            _log.warning("The encoder failed (%s), so search goes by words alone until the next refresh.", error)
            return await replace(self, encoder=None).index(sources, last, progress)

    async def _index(self, sources: Sequence[Source], last: KnowledgeBase | None, progress: Progress) -> KnowledgeBase:
        settings, fold = self.files.settings.knowledge, self.files.fold
        labelled = await asyncio.to_thread(read_calibration, self.files.folder)
        scopes = sorted({entry for intent in self.files.intents.values() for entry in intent.scope})
        version = digest_of(
            *(__version__, _FORMAT, repr(default_scorers()), repr(fold.table), repr(labelled), repr(settings.rerank)),
            repr(labelled and (scopes, self.reranker and self.reranker.ready)),  # They change what is fitted.
            self.encoder.name if self.encoder else "",
            *(source.edition for source in sources if source.passages),
        )[:12]
        if last and last.version == version:
            return last if last.intent_scopes == scopes else replace(last, intent_scopes=scopes)
        passages = [passage for source in sources for passage in source.passages]
        embed = self.embedder()
        file = self.files.folder / "data" / "knowledge.npz"
        cached = await asyncio.to_thread(cache.load, file, version)
        index, scorers = cached or (
            await build_index(passages, fold, embed, lambda done: progress("Embedding", done, len(passages))),
            default_scorers(),
        )
        base = KnowledgeBase(
            version, passages, index, scorers, settings.min_confidence, fold, self.encoder, self.reranker, scopes
        )
        base = await calibrate_base(base, labelled, embed, refit=not cached)
        if not cached:
            await asyncio.to_thread(cache.save, file, version, index, base.scorers)
            if embed:
                await embed.prune_unused()
        return base
