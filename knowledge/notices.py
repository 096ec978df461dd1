"""What the lead is told about a source: why it failed, what was left out of it, and what deserves a look."""

from functools import cache
from pathlib import Path

from core.base.schema import Frozen
from core.base.templates import render
from core.files.yaml_file import YamlFile
from core.text.language import Language, Localized, pick_language

_WARNINGS = {"no_passages", "near_copy", "encoding", "scanned", "scans_unread", "unsaved_formulas", "unused_choices"}


class SourceNotice(Frozen):
    """A text of `notices.yaml`. It is stored as a key and values, so that each reader gets it in their language."""

    key: str
    values: dict[str, str] = {}

    @classmethod
    def of(cls, key: str, /, **values: object) -> "SourceNotice":
        return cls(key=key, values={name: str(value) for name, value in values.items()})

    @property
    def is_warning(self) -> bool:
        """Of a source that was read, a notice is either a warning or something that was left out on purpose."""
        return self.key in _WARNINGS

    def text(self, language: Language = "en") -> str:
        return render(pick_language(_texts()[self.key], language), dict(self.values), markdown=False)


class Unreadable(Exception):
    """A file, page or picture can't be read. The notice says why, and names the fix."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.notice = SourceNotice.of(key, **values)

    def __str__(self) -> str:
        return self.notice.text()


@cache
def _texts() -> dict[str, Localized]:
    return YamlFile(Path(__file__).with_suffix(".yaml")).read(dict[str, Localized])
