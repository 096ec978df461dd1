"""Reads the files under `docs/`. Changes are detected by content, so a copied desk is still up to date."""

import asyncio
import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from core.base.errors import ConfigError
from core.desk.knowledge import KnowledgeSettings
from core.files.text_file import files_in
from knowledge.formats.readers import FORMAT, SUFFIXES
from knowledge.loaders.reader import SourceReader, failed
from knowledge.ports import Progress
from knowledge.sources import Source, SyncResult, digest_of

_AT_ONCE = 4


async def load_files(
    folder: Path, known: Mapping[str, Source], reader: SourceReader, progress: Progress, *, retry: bool
) -> list[Source | SyncResult]:
    """Returns a `Source` for each file, or a `SyncResult` if it was skipped. `retry` rereads files that had failed."""
    digests = await asyncio.to_thread(lambda: {file: _digest(file, reader.settings) for file in files_in(folder)})
    gathered: list[Source | SyncResult] = []
    waiting = iter(digests.items())

    async def work() -> None:
        for file, digest in waiting:
            name = os.fsencode(file.relative_to(folder).as_posix()).decode(errors="backslashreplace")
            last = known.get(name) or Source(name=name)
            if digest is None:
                problem = "This kind of file is not read. Save it as PDF, Word, Excel, HTML or text."
                gathered.append(SyncResult(source=name, change="skipped", problem=problem))
            elif isinstance(digest, ConfigError):
                gathered.append(failed(last, digest).model_copy(update={"digest": ""}))
            elif digest == last.digest and not (retry and last.problem):
                gathered.append(last)
            else:
                gathered.append(await reader.read(last, file, digest))
                progress("Reading", len(gathered), len(digests))

    await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
    return gathered


def _digest(file: Path, settings: KnowledgeSettings) -> str | ConfigError | None:
    if file.suffix.lower() not in SUFFIXES:
        return None
    try:
        if file.stat().st_size > settings.max_bytes:
            return settings.too_big()
        with file.open("rb") as opened:
            return digest_of(FORMAT, hashlib.file_digest(opened, "sha256").hexdigest())
    except OSError as error:
        return ConfigError(error.strerror or "It can't be read", fix="Check its permissions.")
