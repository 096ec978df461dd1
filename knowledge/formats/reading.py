"""What a reader is given, and where it records what the lead should know."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from core.base.errors import ConfigError
from core.files.text_file import decode
from core.text.language import LANGUAGES, Language
from knowledge.columns import ColumnRole, TableSummary
from knowledge.formats.ocr import OcrLine
from knowledge.notices import SourceNotice, Unreadable

_ENCODINGS: dict[Language, str] = {"zh-Hans": "gb18030", "zh-Hant": "big5hkscs", "en": "cp1252"}
_NAMES_SHOWN = 12
_MAX_TABLES = 50


@dataclass
class Reading:
    file: Path
    name: str
    address: str = ""
    """The URL that a page came from after any redirects. Its links are relative to that."""
    languages: Sequence[Language] = LANGUAGES
    charset: str | None = None
    """The charset that the page's server declared."""
    columns: Mapping[str, ColumnRole] = field(default_factory=dict)
    """The roles that the lead chose, by the column's name."""
    scans: Mapping[int, Sequence[OcrLine]] | None = None
    """What OCR found on each page without text. It is None until those pages have been tried."""
    tables: list[TableSummary] = field(default_factory=list)
    _notices: list[SourceNotice] = field(default_factory=list)
    _counted: Counter[str] = field(default_factory=Counter)
    _named: dict[str, dict[str, None]] = field(default_factory=dict)

    def text(self, charset: str | None = None) -> str:
        """Decodes the file. `charset` is the one that the file itself declares."""
        implied = {_ENCODINGS[language] for language in (*self.languages, "en")}
        try:
            text, encoding = decode(self.file.read_bytes(), encodings=implied, declared=self.charset or charset)
        except ConfigError:
            raise Unreadable("bad_encoding") from None
        if not encoding.startswith(("UTF-8", "ASCII")):
            self.notice("encoding", encoding=encoding)
        return text

    def add_table(self, table: TableSummary) -> None:
        if table not in self.tables and len(self.tables) < _MAX_TABLES:
            self.tables.append(table)

    def notice(self, key: str, **values: object) -> None:
        self._notices.append(SourceNotice.of(key, **values))

    def count(self, key: str, count: int = 1) -> None:
        """Adds to the count of a notice, such as that of hidden rows."""
        self._counted[key] += count

    def mention(self, key: str, name: str) -> None:
        """Adds to the names in a notice, such as that of private columns."""
        self._named.setdefault(key, {})[name] = None

    def notices(self) -> tuple[SourceNotice, ...]:
        return (
            *self._notices,
            *(SourceNotice.of(key, names=_listed([*names])) for key, names in self._named.items()),
            *(SourceNotice.of(key, count=count) for key, count in self._counted.items() if count),
        )


class NeedsScanning(Exception):
    """A reader met pages without text. The caller runs OCR on them one at a time, and reads the file again."""

    def __init__(self, pages: Sequence[int], has_text: bool) -> None:
        super().__init__(pages, has_text)
        self.pages, self.has_text = pages, has_text


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names[:_NAMES_SHOWN]) + ", …" * (len(names) > _NAMES_SHOWN)
