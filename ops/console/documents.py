"""Changes the files in a desk's `docs/`. A replaced or removed file is kept under `data/removed/`."""

import shutil
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import IO

from filelock import BaseFileLock, FileLock

from core.base.ids import fingerprint, new_id
from core.files.text_file import read_text

_LONGEST_NAME_BYTES = 200


def file_name(uploaded: str) -> str | None:
    """Returns an upload's name without its folders, or None if a sync would skip it or a disk might refuse it."""
    name = unicodedata.normalize("NFC", PureWindowsPath(uploaded).name).strip()
    is_plain = name.replace("\u3000", " ").isprintable() and not name.startswith((".", "~$", "__"))
    return name if name and is_plain and len(name.encode()) <= _LONGEST_NAME_BYTES else None


def revision_of(text: str | None) -> str:
    """Returns what a form sends back to say which text it was filled from."""
    return "" if text is None else fingerprint(text)


class StaleEdit(Exception):
    """The file was changed after the form was filled from it."""


@dataclass(frozen=True)
class Documents:
    desk: Path

    def add(self, name: str, content: IO[bytes], now: datetime) -> None:
        """Writes the file under a hidden name and then renames it, so that a sync never reads half a file."""
        target = self.desk / "docs" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{new_id()}")
        try:
            with partial.open("wb") as written:
                shutil.copyfileobj(content, written)
            if target.is_file():
                shutil.copy2(target, self._archive_path(name, now))
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)

    def text(self, name: str) -> str | None:
        file = self.desk / "docs" / name
        return read_text(file) if file.is_file() else None

    def edit(self, name: str, text: str, revision: str, now: datetime) -> bool:
        """Replaces the text if it is still at `revision`. Returns False if the file holds this text already."""
        with self._lock():
            if (current := self.text(name)) == text:
                return False
            if revision_of(current) != revision:
                raise StaleEdit
            self._write(name, text, now)
        return True

    def add_new(self, names: Iterable[str], text: str, now: datetime) -> str:
        """Writes the text under the first name that is free or already holds this text, and returns that name."""
        with self._lock():
            name = next(name for name in names if self.text(name) in (None, text))
            if self.text(name) is None:
                self._write(name, text, now)
        return name

    def remove(self, name: str, now: datetime) -> None:
        shutil.move(self.desk / "docs" / name, self._archive_path(name, now))

    def _write(self, name: str, text: str, now: datetime) -> None:
        self.add(name, BytesIO(text.encode(errors="replace")), now)

    def _lock(self) -> BaseFileLock:
        (self.desk / "data").mkdir(exist_ok=True)
        return FileLock(self.desk / "data" / "documents.lock")

    def _archive_path(self, name: str, now: datetime) -> Path:
        place = self.desk / "data" / "removed" / f"{now:%Y%m%d-%H%M%S}-{new_id()}" / name
        place.parent.mkdir(parents=True)
        return place
