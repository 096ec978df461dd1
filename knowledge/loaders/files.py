"""Reads the files under `docs/`. Changes are detected by content, so a copied desk is still up to date."""

import asyncio
import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from core.desk.knowledge import KnowledgeSettings
from core.files.text_file import files_in
from knowledge.formats.readers import why_not_read
from knowledge.loaders.reader import SourceReader
from knowledge.notices import SourceNotice
from knowledge.sources import Source, SyncResult

_AT_ONCE = 4


async def load_files(
    folder: Path, known: Mapping[str, Source], reader: SourceReader, *, retry: bool
) -> list[Source | SyncResult]:
    """Returns a `Source` for each file, or a `SyncResult` if it was skipped. `retry` rereads files that had failed."""
    digests = await asyncio.to_thread(lambda: {file: _digest(file, reader.settings) for file in files_in(folder)})
    gathered: list[Source | SyncResult] = []
    waiting = iter(digests.items())

    async def work() -> None:
        for file, digest in waiting:
            name = os.fsencode(file.relative_to(folder).as_posix()).decode(errors="backslashreplace")
            last = known.get(name) or Source(name=name)
            if why := why_not_read(file.suffix):
                gathered.append(SyncResult.skipped(name, why))
            elif isinstance(digest, SourceNotice):
                gathered.append(last.failed(digest).model_copy(update={"digest": ""}))
            elif (digest, reader.method_for(name)) == (last.digest, last.method) and not (retry and last.problem):
                gathered.append(last)
            else:
                gathered.append(await reader.read(last, file, digest))
                reader.progress("Reading", len(gathered), len(digests))

    await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
    return gathered


def _digest(file: Path, settings: KnowledgeSettings) -> str | SourceNotice:
    if why := why_not_read(file.suffix):
        return why
    try:
        if file.stat().st_size > settings.max_bytes:
            return SourceNotice.of("too_big", megabytes=f"{settings.max_megabytes:g}")
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest()
    except OSError:
        return SourceNotice.of("no_access")
