"""Which reader takes which file."""

from collections.abc import Callable, Iterable
from pathlib import Path
from pkgutil import resolve_name

from core.base.errors import ConfigError
from core.desk.knowledge import Passage
from knowledge.chunking import CHUNKING_VERSION, Document, passages_of

FORMAT = f"3-{CHUNKING_VERSION}"
"""Raised when reading or chunking changes, so that every source is read again."""

# By name, so that a desk of Markdown never imports a PDF library.
_READERS = {
    "text:read_markdown": (".md", ".markdown", ".mdx", ".txt"),
    "text:read_jsonl": (".jsonl", ".ndjson"),
    "html:read_html": (".html", ".htm", ".xhtml"),
    "pdf:read_pdf": (".pdf",),
    "office:read_word": (".docx",),
    "office:read_workbook": (".xlsx", ".xlsm", ".xls", ".ods"),
    "tables:read_csv": (".csv", ".tsv"),
}
SUFFIXES = {suffix: reader for reader, suffixes in _READERS.items() for suffix in suffixes}


def read_passages(file: Path, name: str) -> tuple[Passage, ...]:
    """Reads a file. Every failure becomes a `ConfigError`, because not all libraries' exceptions can be pickled."""
    read: Callable[[Path, str], Iterable[Document]] = resolve_name(f"{__package__}.{SUFFIXES[file.suffix.lower()]}")
    try:
        return tuple(passage for document in read(file, name) for passage in passages_of(document))
    except ConfigError:
        raise
    except Exception as error:
        problem = f"It is broken, or not a {file.suffix} file ({type(error).__name__}: {error!s:.100})"
        raise ConfigError(problem, fix="Open it and save it again.") from None
