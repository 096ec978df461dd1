"""One immutable version of the knowledge base, ready to search. A refresh builds a new one."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from core.base.encoder import Encoder, EncoderFailed, Vectors
from core.desk.knowledge import Passage, RankReason, SearchResults
from core.text.language import Language
from knowledge.index.index import Fold, Index, heading_path
from knowledge.ports import Reranker, RerankFailed
from knowledge.ranking.candidates import Candidates, recall
from knowledge.ranking.precedents import Places, Precedents
from knowledge.ranking.question import SearchQuery
from knowledge.ranking.scorer import Scorers, kind_for
from knowledge.ranking.translations import prefer
from knowledge.scope import Contents

_log = logging.getLogger(__name__)

_THREAD_THRESHOLD = 500  # With fewer passages, a search is cheaper than handing it to a thread.
_NOTHING = SearchResults(hits=(), confidence=0, answerable=False)


@dataclass(frozen=True)
class KnowledgeBase:
    version: str
    everything: Sequence[Passage] = field(repr=False)
    index: Index = field(repr=False)
    scorers: Scorers
    min_confidence: float
    fold: Fold
    encoder: Encoder | None
    reranker: Reranker | None
    precedents: Precedents | None = field(default=None, repr=False)

    @cached_property
    def contents(self) -> Contents:
        return Contents(self.everything, self.fold)

    def passages(self, scope: Sequence[str] = ()) -> Sequence[Passage]:
        return [self.everything[place] for place in self.contents.within(scope)] if scope else self.everything

    async def search(
        self,
        question: str,
        *,
        scope: Sequence[str] = (),
        language: Language | None = None,
        limit: int = 5,
        explain: bool = False,
    ) -> SearchResults:
        within = np.array(self.contents.within(scope), np.intp) if scope else None
        folded = self.fold(question)
        if not any(map(str.isalnum, folded)) or not len(self.everything if within is None else within):
            return _NOTHING
        candidates = await self.candidates(question, await self._vector(folded), within)
        return self._findings(candidates, language, limit, explain=explain)

    async def candidates(
        self, question: str, vector: Vectors | None, within: Places | None = None, *, without: int | None = None
    ) -> Candidates:
        def find() -> Candidates:
            asked = SearchQuery.of(self.fold(question), vector)
            closest = self.precedents.closest(asked, without) if self.precedents else []
            return recall(self.index, self.everything, asked, closest, within)

        found = await asyncio.to_thread(find) if len(self.everything) > _THREAD_THRESHOLD else find()
        if self.reranker is None:
            return found
        texts = ["\n".join([*heading_path(passage), passage.text]) for passage in found.passages]
        try:
            scores = await self.reranker.score(question, texts)
        except RerankFailed as error:
            _log.warning("The rerank endpoint failed (%s), so the built-in scorer ranks instead.", error)
            return found
        return replace(found, signals=found.signals | {"endpoint": np.array(scores, float)})

    async def _vector(self, folded: str) -> Vectors | None:
        if self.encoder is None or self.index.dense is None:
            return None
        try:
            vector: Vectors = (await self.encoder.encode([folded]))[0]
        except EncoderFailed as error:
            _log.warning("The encoder failed (%s), so this search goes by words alone.", error)
            return None
        return vector

    def _findings(
        self, candidates: Candidates, language: Language | None, limit: int, *, explain: bool
    ) -> SearchResults:
        scorer = self.scorers[kind_for(candidates.signals)]
        points = scorer.points(candidates)
        order: list[int] = np.argsort(-points, kind="stable").tolist()
        confidence = scorer.confidence(candidates, points, order[0])
        scores = confidence * np.exp((points[order] - points.max()) / 4)
        hits = []
        chosen = prefer(language, order, self.index, candidates, limit) if language else order[:limit]
        for option, score in zip(chosen, scores, strict=False):
            values = {name: float(candidates.signals[name][option]) for name in scorer.rank if explain}
            reasons = tuple(
                RankReason(signal=name, value=round(value, 3), points=round(value * scorer.rank[name], 2))
                for name, value in values.items()
            )
            hits.append(candidates.passages[option].model_copy(update={"score": float(score), "reasons": reasons}))
        return SearchResults(hits=tuple(hits), confidence=confidence, answerable=confidence >= self.min_confidence)
