"""Which reader takes which file."""

from collections.abc import Callable, Iterable
from pkgutil import resolve_name
from typing import NamedTuple

from core.desk.knowledge import Passage
from core.text.scripts import with_usual_characters
from knowledge.chunking import CHUNKING_VERSION, Document, passages_of
from knowledge.columns import TableSummary
from knowledge.formats import ocr
from knowledge.formats.reading import NeedsScanning, Reading
from knowledge.notices import SourceNotice, Unreadable

FORMAT = f"4-{CHUNKING_VERSION}"
"""Raised when reading or chunking changes, so that every source is read again."""

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tif", ".tiff")
# By name, so that a desk of Markdown never imports a PDF library.
_READERS = {
    "text:read_markdown": (".md", ".markdown", ".mdx", ".txt"),
    "text:read_jsonl": (".jsonl", ".ndjson"),
    "html:read_html": (".html", ".htm", ".xhtml"),
    "pdf.documents:read_pdf": (".pdf",),
    "pdf.documents:read_picture": PICTURES,
    "word:read_word": (".docx", ".docm"),
    "slides:read_slides": (".pptx", ".pptm"),
    "sheets.documents:read_workbook": (".xlsx", ".xlsm", ".xls", ".ods"),
    "sheets.documents:read_csv": (".csv", ".tsv"),
}
SUFFIXES = {suffix: reader for reader, suffixes in _READERS.items() for suffix in suffixes}
_SAVE_AS = {
    ".docx": (".doc", ".rtf", ".odt", ".wps", ".pages"),
    ".xlsx": (".xlsb", ".et", ".numbers"),
    ".pptx": (".ppt", ".pps", ".ppsx", ".odp", ".dps", ".key"),
    ".html": (".mht", ".mhtml", ".webarchive"),
    ".jpg": (".heic", ".heif"),
}


class SourceContents(NamedTuple):
    passages: tuple[Passage, ...]
    tables: tuple[TableSummary, ...]
    notices: tuple[SourceNotice, ...]


def why_not_read(suffix: str) -> SourceNotice | None:
    """Returns why files with this suffix are skipped, or None if they are read."""
    suffix = suffix.lower()
    if suffix in SUFFIXES:
        return SourceNotice.of("needs_ocr") if suffix in PICTURES and not ocr.is_installed() else None
    better = next((better for better, suffixes in _SAVE_AS.items() if suffix in suffixes), None)
    return SourceNotice.of("save_as", kind=suffix, better=better) if better else SourceNotice.of("unknown_kind")


def read_source(reading: Reading) -> SourceContents:
    """Reads a file. A library's failure becomes `Unreadable`, as its words mean nothing to the lead."""
    suffix = reading.file.suffix.lower()
    read: Callable[[Reading], Iterable[Document]] = resolve_name(f"{__package__}.{SUFFIXES[suffix]}")
    try:
        passages = tuple(passage for document in read(reading) for passage in passages_of(_tidied(document)))
    except (Unreadable, NeedsScanning, MemoryError):
        raise
    except RecursionError:
        raise Unreadable("too_deep") from None
    except Exception as error:
        raise Unreadable("broken", kind=suffix) from error
    for name in sorted(reading.columns.keys() - {name for table in reading.tables for name in table.columns}):
        reading.mention("unused_choices", name)
    if not passages:
        reading.notice("no_passages")
    return SourceContents(passages, tuple(reading.tables), reading.notices())


def _tidied(document: Document) -> Document:
    title, markdown = map(with_usual_characters, (document.title, document.markdown))
    return Document(id=document.id, title=title, markdown=markdown)
