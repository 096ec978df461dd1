"""What is indexed, for `kb status` and the console."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from core.base.schema import Frozen
from knowledge.base import KnowledgeBase
from knowledge.columns import TableSummary
from knowledge.copies import disagreeing_copies
from knowledge.ranking.scorer import Scorer
from knowledge.scope import EmptyScope
from knowledge.sources import Source, SourceReport


class SourceStatus(SourceReport):
    languages: tuple[str, ...]
    read_at: datetime | None
    tables: tuple[TableSummary, ...]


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
        copies = disagreeing_copies(sources)
        return cls(
            version=base.version,
            passages=len(base.everything),
            encoder=base.encoder.name if base.encoder else None,
            min_confidence=base.min_confidence,
            scorer=base.scorers["hybrid" if base.encoder else "lexical"],
            empty_scopes=base.contents.empty(scopes),
            sources=tuple(
                SourceStatus(
                    **dict(source.report(*copies.get(source.name, ()))),
                    languages=tuple(sorted({passage.language for passage in source.passages if passage.language})),
                    read_at=source.read_at,
                    tables=source.tables,
                )
                for source in sorted(sources, key=lambda source: source.name)
            ),
        )
