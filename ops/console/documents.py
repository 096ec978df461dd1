"""Puts files into a desk's `docs/`, and takes them out. Nothing is destroyed: what goes is kept under `data/`."""

import shutil
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import IO

from core.ids import new_id

_LONGEST_NAME_BYTES = 200


def file_name(uploaded: str) -> str | None:
    """The name without its folders, unless it is one that a sync would pass over or a disk refuse."""
    name = unicodedata.normalize("NFC", PureWindowsPath(uploaded).name).strip()
    is_plain = name.replace("\u3000", " ").isprintable() and not name.startswith((".", "~$", "__"))
    return name if name and is_plain and len(name.encode()) <= _LONGEST_NAME_BYTES else None


@dataclass(frozen=True)
class Documents:
    desk: Path

    def add(self, name: str, content: IO[bytes], now: datetime) -> None:
        """Written under a hidden name first, so that no sync reads half a file."""
        target = self.desk / "docs" / name
        target.parent.mkdir(exist_ok=True)
        partial = target.with_name(f".{new_id()}")
        try:
            with partial.open("wb") as written:
                shutil.copyfileobj(content, written)
            if target.is_file():
                shutil.copy2(target, self._keeping_place(name, now))
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)

    def remove(self, name: str, now: datetime) -> None:
        shutil.move(self.desk / "docs" / name, self._keeping_place(name, now))

    def _keeping_place(self, name: str, now: datetime) -> Path:
        place = self.desk / "data" / "removed" / f"{now:%Y%m%d-%H%M%S}-{new_id()}" / name
        place.parent.mkdir(parents=True)
        return place
