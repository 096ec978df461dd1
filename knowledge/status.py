"""What is indexed, for `kb status` and the console."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from core.base.schema import Frozen
from knowledge.base import KnowledgeBase
from knowledge.ranking.scorer import Scorer
from knowledge.scope import EmptyScope
from knowledge.sources import Source


class SourceStatus(Frozen):
    source: str
    passages: int
    languages: tuple[str, ...]
    read_at: datetime | None
    problem: str | None


class Status(Frozen):
    version: str
    passages: int
    encoder: str | None
    min_confidence: float
    scorer: Scorer
    sources: tuple[SourceStatus, ...]
    empty_scopes: tuple[EmptyScope, ...]

    @classmethod
    def of(cls, base: KnowledgeBase, sources: Sequence[Source], scopes: Mapping[str, Sequence[str]]) -> "Status":
        return cls(
            version=base.version,
            passages=len(base.everything),
            encoder=base.encoder.name if base.encoder else None,
            min_confidence=base.min_confidence,
            scorer=base.scorers["hybrid" if base.encoder else "lexical"],
            empty_scopes=base.contents.empty(scopes),
            sources=tuple(
                SourceStatus(
                    source=source.name,
                    passages=len(source.passages),
                    languages=tuple(sorted({passage.language for passage in source.passages if passage.language})),
                    read_at=source.read_at,
                    problem=source.problem,
                )
                for source in sorted(sources, key=lambda source: source.name)
            ),
        )
