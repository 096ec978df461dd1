"""The stored record of each file and web page, and the result of syncing it."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import Field, field_serializer

from core.base.schema import Frozen
from core.desk.knowledge import Passage
from core.text.language import Language
from knowledge.columns import TableSummary
from knowledge.notices import SourceNotice


class Source(Frozen):
    name: str
    """A path under `docs/`, or a URL."""
    digest: str = ""
    """A digest of the content that was last tried, whether or not it could be parsed."""
    method: str = ""
    """A digest of the code and the settings with which it was tried."""
    passages: tuple[Passage, ...] = ()
    """The passages of the last version that could be parsed. `tables` and `notices` are that version's too."""
    tables: tuple[TableSummary, ...] = ()
    notices: tuple[SourceNotice, ...] = ()
    edition: str = ""
    """A digest of the passages."""
    read_at: datetime | None = None
    problem: str | None = None
    """Why the last try failed, in English. Release 0.1.0 stored no `failure` with it."""
    failure: SourceNotice | None = None
    is_gone: bool = False
    """It went missing with most other sources, and stays in use until someone confirms its removal."""
    validators: dict[str, str] = {}
    """The headers that ask a server whether the page has changed."""
    pages: tuple[str, ...] = ()
    sitemaps: tuple[str, ...] = ()
    """If the source is a sitemap, this and `pages` hold the URLs that it lists."""

    def failed(self, failure: SourceNotice) -> "Source":
        return self.model_copy(update={"problem": failure.text(), "failure": failure})

    def report(self, *more: SourceNotice) -> "SourceReport":
        failure = SourceNotice.of("gone") if self.is_gone else self.failure
        return SourceReport(
            source=self.name,
            passages=len(self.passages),
            problem=failure.text() if failure else self.problem,
            failure=failure,
            warnings=(*(notice for notice in self.notices if notice.is_warning), *more),
            left_out=tuple(notice for notice in self.notices if not notice.is_warning),
        )


class SourceReport(Frozen):
    """What the lead is told about one source. As JSON it is in English."""

    source: str
    passages: int = 0
    problem: str | None = None
    failure: SourceNotice | None = Field(default=None, exclude=True)
    warnings: tuple[SourceNotice, ...] = ()
    left_out: tuple[SourceNotice, ...] = ()

    @property
    def awaits_removal(self) -> bool:
        return self.failure is not None and self.failure.key in ("gone", "sitemap_shrank")

    def problem_in(self, language: Language) -> str | None:
        return self.failure.text(language) if self.failure else self.problem

    @field_serializer("warnings", "left_out")
    def _as_text(self, notices: Sequence[SourceNotice]) -> list[str]:
        return [notice.text() for notice in notices]


class SyncResult(SourceReport):
    """What a sync did with one source."""

    change: Literal["added", "updated", "unchanged", "removed", "skipped", "failed"]

    @classmethod
    def skipped(cls, source: str, why: SourceNotice) -> "SyncResult":
        return cls(source=source, change="skipped", problem=why.text(), failure=why)


def has_lost_most(before: int, now: int) -> bool:
    """Returns whether so many sources went at once that it is likely an accident. Renaming or replacing loses none."""
    return before - now > 1 and 2 * now < before


def digest_of(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


def summary(results: Sequence[SyncResult]) -> str:
    changes = ", ".join(f"{count} {change}" for change, count in Counter(one.change for one in results).items())
    return f"Sources: {changes or 'none'}. Passages: {sum(one.passages for one in results)}."
