"""One immutable version of the knowledge base, ready to search. A refresh builds a new one."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from core.base.encoder import Encoder, EncoderFailed, Vectors
from core.desk.knowledge import Passage, RankReason, SearchResults
from core.text.language import Language
from core.text.scripts import to_simplified
from knowledge.index.index import Fold, Index
from knowledge.index.lexical import Numbers
from knowledge.markup import readable
from knowledge.ports import Reranker, RerankFailed
from knowledge.ranking.candidates import Candidates, recall
from knowledge.ranking.precedents import Places, Precedents, wording_of
from knowledge.ranking.question import SearchQuery
from knowledge.ranking.scorer import Scorers, chance, kind_for
from knowledge.ranking.translations import prefer
from knowledge.scope import Contents

_log = logging.getLogger(__name__)

_THREAD_THRESHOLD = 500  # With fewer passages, a search is cheaper than handing it to a thread.
_RERANKED = 8
_DOUBT = (0.03, 0.95)
"""The range of the first stage's confidence in which the reranker is asked."""
_LEADING = 5
_MARKED = 6.0
"""The log-odds of the passage that staff have marked as the answer to this very question."""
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
    intent_scopes: Sequence[str] = ()
    """The scope entries of all the desk's intents."""
    precedents: Precedents | None = field(default=None, repr=False)

    @cached_property
    def contents(self) -> Contents:
        return Contents(self.everything, self.fold)

    @cached_property
    def _routed(self) -> frozenset[int]:
        return frozenset(self.contents.within(self.intent_scopes))

    def passages(self, scope: Sequence[str] = ()) -> Sequence[Passage]:
        return [self.everything[place] for place in self.contents.within(scope)] if scope else self.everything

    async def search(
        self,
        question: str,
        *,
        scope: Sequence[str] = (),
        also: Sequence[str] = (),
        language: Language | None = None,
        limit: int = 5,
        explain: bool = False,
    ) -> SearchResults:
        within = np.array(self.contents.within(scope), np.intp) if scope else None
        folded = self.fold(question)
        if not any(map(str.isalnum, folded)) or not len(self.everything if within is None else within):
            return _NOTHING
        groups = [np.array(places, np.intp) for entry in also if (places := self.contents.within([entry]))]
        first = await self.candidates(question, await self._vector(folded), within, groups)
        odds = self.scorers[kind_for(first.signals)].log_odds(first)
        marked = np.isin(first.places, self.precedents.marked.get(wording_of(folded), []) if self.precedents else [])
        if marked.any():
            odds = np.where(marked, odds - odds[marked].max() + _MARKED, np.minimum(odds, 0))
        wanted = [_best_of(group, first, odds) for group in groups]
        try:
            second = None if marked.any() else await self.reranked(question, first, odds, wanted)
        except RerankFailed as error:
            _log.warning("The reranker failed (%s), so this search goes without it.", error)
            second = None
        if second and self.reranker:
            revised = self.scorers[self.reranker.kind].log_odds(second)
            odds = np.minimum(odds, revised.min() - 1)
            odds[first.places.searchsorted(second.places)] = revised
        order: list[int] = np.argsort(-odds, kind="stable").tolist()
        shown = prefer(language, order, self.index, first, limit) if language else order[:limit]
        # A translation that was moved up takes the chance of the passage whose place it took.
        chances = dict(zip(wanted, chance(odds[wanted]), strict=True)) | dict(
            zip(shown, chance(odds[order]), strict=False)
        )
        hits = tuple(
            first.passages[at].model_copy(
                update={"score": float(chances[at]), "reasons": self._reasons(at, first, second) if explain else ()}
            )
            for at in dict.fromkeys([*shown, *wanted])
        )
        confidence = float(chance(odds.max()))
        return SearchResults(
            hits=hits,
            confidence=confidence,
            answerable=confidence >= self.min_confidence,
            reranked=bool(second),
            marked=bool(marked.any()),
        )

    async def candidates(
        self,
        question: str,
        vector: Vectors | None,
        within: Places | None = None,
        also: Sequence[Places] = (),
        *,
        without: int | None = None,
    ) -> Candidates:
        """Runs the first stage, which recalls passages and measures them by words and by meaning."""

        def find() -> Candidates:
            asked = SearchQuery.of(self.fold(question), vector)
            closest = self.precedents.closest(asked, without) if self.precedents else []
            return recall(self.index, self.everything, asked, closest, within, also)

        return await asyncio.to_thread(find) if len(self.everything) > _THREAD_THRESHOLD else find()

    async def reranked(
        self, question: str, first: Candidates, odds: Numbers, wanted: Sequence[int] = ()
    ) -> Candidates | None:
        """Runs the second stage on the best candidates and those `wanted`. Returns None if it is skipped.

        The local reranker is skipped when the first stage is sure either way. It is also skipped when intents cover
        most of the leading passages, because the router then gives a second opinion at no cost.
        """
        if not (self.reranker and self.reranker.ready):
            return None
        order: list[int] = np.argsort(-odds, kind="stable").tolist()
        routed = [first.places[at] in self._routed for at in order[:_LEADING]]
        in_doubt = _DOUBT[0] <= chance(odds.max()) < _DOUBT[1] and 2 * sum(routed) < len(routed)
        is_local = self.reranker.kind == "cross_encoder"
        if is_local and not in_doubt:
            return None
        best = list(dict.fromkeys([*order[:_RERANKED], *wanted])) if is_local else order
        passages = [first.passages[at] for at in best]
        texts = [to_simplified(f"{' > '.join(each.path)}\n{readable(each.text)}") for each in passages]
        if (scores := await self.reranker.score(to_simplified(question), texts)) is None:
            return None
        return Candidates(
            first.places[best], passages, {"first_stage": odds[best], "reranker": np.array(scores, float)}
        )

    async def _vector(self, folded: str) -> Vectors | None:
        if self.encoder is None or self.index.dense is None:
            return None
        try:
            vector: Vectors = (await self.encoder.encode([folded]))[0]
        except EncoderFailed as error:
            _log.warning("The encoder failed (%s), so this search goes by words alone.", error)
            return None
        return vector

    def _reasons(self, at: int, first: Candidates, second: Candidates | None) -> tuple[RankReason, ...]:
        weights = self.scorers[kind_for(first.signals)].rank
        signals = [(name, first.signals[name][at], weight) for name, weight in weights.items()]
        if second and self.reranker and first.places[at] in second.places:
            score = second.signals["reranker"][second.places == first.places[at]][0]
            signals.append(("reranker", score, self.scorers[self.reranker.kind].rank["reranker"]))
        return tuple(
            RankReason(signal=name, value=round(float(value), 3), points=round(float(value * weight), 2))
            for name, value, weight in signals
        )


def _best_of(group: Places, candidates: Candidates, odds: Numbers) -> int:
    return int(np.where(np.isin(candidates.places, group), odds, -np.inf).argmax())
