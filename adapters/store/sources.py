"""The knowledge base's sources, kept as one file."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from pydantic import TypeAdapter

from knowledge.sources import Source

_SOURCES = TypeAdapter(list[Source])


class SourceFile:
    def __init__(self, file: Path) -> None:
        self._file = file

    async def revision(self) -> str:
        return str(self._file.stat().st_mtime_ns) if self._file.exists() else ""

    async def load(self) -> list[Source]:
        return _SOURCES.validate_json(self._file.read_bytes()) if self._file.exists() else []

    async def change(self, saved: Sequence[Source], removed: Collection[str]) -> None:
        sources = {source.name: source for source in [*await self.load(), *saved] if source.name not in removed}
        draft = self._file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(_SOURCES.dump_json(list(sources.values())))
        draft.replace(self._file)
