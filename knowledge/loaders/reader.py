"""Parses one source into passages. A source that fails keeps its last good passages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from core.base.clock import Clock
from core.desk.knowledge import KnowledgeSettings
from core.text.language import LANGUAGES, Language
from knowledge.columns import ColumnChoices
from knowledge.formats import ocr
from knowledge.formats.readers import FORMAT, SourceContents, read_source
from knowledge.formats.reading import NeedsScanning, Reading
from knowledge.notices import SourceNotice, Unreadable
from knowledge.ports import SCANNING, Progress, Sandbox, no_progress
from knowledge.sources import Source, digest_of

T = TypeVar("T")


@dataclass(frozen=True)
class SourceReader:
    settings: KnowledgeSettings
    sandbox: Sandbox
    clock: Clock
    languages: Sequence[Language] = LANGUAGES
    choices: ColumnChoices = field(default_factory=dict)
    progress: Progress = no_progress

    def method_for(self, name: str) -> str:
        """Returns a digest of everything but a source's content that decides how it is read."""
        scans = self.settings.ocr_pages if name.lower().endswith(".pdf") and ocr.is_installed() else 0
        return f"{FORMAT}:{digest_of(repr((sorted(self.languages), self.choices.get(name), scans)))}"

    async def read(
        self, last: Source, file: Path, digest: str, address: str = "", charset: str | None = None
    ) -> Source:
        name, tried = last.name, {"digest": digest, "method": self.method_for(last.name)}
        try:
            reading = Reading(file, name, address or name, self.languages, charset, self.choices.get(name, {}))
            passages, tables, notices = await self._contents(reading)
        except Unreadable as refusal:
            # The file may not have caused the crash, so it is read again next time.
            crashed = isinstance(refusal.__cause__, ChildProcessError)
            return last.failed(refusal.notice).model_copy(update={"digest": ""} if crashed else tried)
        edition = digest_of(*(passage.model_dump_json() for passage in passages))
        found = Source(name=name, passages=passages, edition=edition, tables=tables, notices=notices)
        return found.model_copy(update={**tried, "read_at": self.clock()})

    async def parse(self, function: Callable[..., T], *args: object) -> T:
        seconds, megabytes = self.settings.parse_seconds, self.settings.parse_megabytes
        try:
            return await self.sandbox.run(function, *args, seconds=seconds)
        except TimeoutError as error:
            raise Unreadable("too_slow", seconds=f"{seconds:g}") from error
        except MemoryError as error:
            raise Unreadable("too_much_memory", megabytes=megabytes) from error
        except ChildProcessError as error:
            raise Unreadable("crashed", megabytes=megabytes) from error

    async def _contents(self, reading: Reading) -> SourceContents:
        try:
            return await self.parse(read_source, reading)
        except NeedsScanning as need:
            pages, has_text = need.pages, need.has_text
        most, scans = self.settings.ocr_pages, {}
        if ocr.is_installed() and len(pages) <= most:
            from knowledge.formats.pdf.documents import scan_page

            for done, page in enumerate(pages):
                self.progress(f"{SCANNING} {reading.name}", done, len(pages))
                scans[page] = await self.parse(scan_page, reading.file, page)
            self.progress(f"{SCANNING} {reading.name}", len(pages), len(pages))
            notice = SourceNotice.of("scanned", count=len(pages))
        elif has_text:
            notice = SourceNotice.of("scans_unread", count=len(pages), most=most)
        else:
            raise Unreadable("too_many_scans", most=most) if ocr.is_installed() else Unreadable("needs_ocr")
        contents = await self.parse(read_source, replace(reading, scans=scans))
        return contents._replace(notices=(notice, *contents.notices))
