"""What the pages that change documents share: finding an indexed file, and syncing with a notice for each change."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from knowledge.sources import SyncResult
from ops.console.notices import Notice
from ops.console.visit import Refusal, Visit


async def indexed_file(visit: Visit, name: str) -> Path:
    """Returns the file of a source. Any other name is refused, so that none can lead out of `docs/`."""
    status, file = await visit.backstage.library.status(), visit.desk.folder / "docs" / name
    if all(source.source != name for source in status.sources) or not await asyncio.to_thread(file.is_file):
        raise Refusal(404, "document.unknown")
    return file


async def sync_knowledge(visit: Visit, refused: Sequence[SyncResult] = (), *, thorough: bool = False) -> list[Notice]:
    """Syncs, and returns a notice for each change. Problems come first, as a long list is cut short."""
    results = await visit.backstage.library.sync(thorough=thorough)
    changes = [*refused, *(result for result in results if result.change != "unchanged")]
    notices = [_notice(visit, result) for result in sorted(changes, key=lambda result: not result.problem)]
    return notices or [Notice(text=visit.text("knowledge.unchanged"))]


def _notice(visit: Visit, result: SyncResult) -> Notice:
    text = f"{visit.text(f'change.{result.change}')} {result.source}\n{result.problem or ''}".strip()
    return Notice(text=text, tone="bad" if result.problem else "")
