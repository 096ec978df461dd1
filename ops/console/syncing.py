"""What the pages that change documents share: finding an indexed file, and syncing with a notice for each change."""

import asyncio
from collections.abc import Collection, Sequence
from pathlib import Path

from knowledge.sources import SyncResult
from ops.console.notices import Notice
from ops.console.visit import Refusal, Visit

_WAIT_SECONDS = 20


async def indexed_file(visit: Visit, name: str) -> Path:
    """Returns the file of a source. Any other name is refused, so that none can lead out of `docs/`."""
    status, file = await visit.backstage.library.status(), visit.desk.folder / "docs" / name
    if all(source.source != name for source in status.sources) or not await asyncio.to_thread(file.is_file):
        raise Refusal(404, "document.unknown")
    return file


async def sync_knowledge(
    visit: Visit, refused: Sequence[SyncResult] = (), *, thorough: bool = False, confirmed: Collection[str] = ()
) -> list[Notice]:
    """Syncs, and returns a notice for each change. Problems come first, as a long list is cut short.

    A slow sync, such as one that reads scans, goes on in the background while the Knowledge page shows its progress.
    """
    sync = visit.backstage.library.start_sync(thorough=thorough, confirmed=confirmed)
    await asyncio.wait([sync], timeout=_WAIT_SECONDS)
    changes = [*refused, *(result for result in (sync.result() if sync.done() else ()) if result.change != "unchanged")]
    notices = [_notice(visit, result) for result in sorted(changes, key=lambda result: not result.problem)]
    if not sync.done():
        return [*notices, Notice(text=visit.text("knowledge.still_reading"), tone="doubt")]
    return notices or [Notice(text=visit.text("knowledge.unchanged"))]


def _notice(visit: Visit, result: SyncResult) -> Notice:
    lines = [
        f"{visit.text(f'change.{result.change}')} {result.source}",
        result.problem_in(visit.language),
        *(notice.text(visit.language) for notice in result.warnings),
        *(visit.text("source.left_out_one", what=notice.text(visit.language)) for notice in result.left_out),
    ]
    return Notice(
        text="\n".join(filter(None, lines)), tone="bad" if result.problem else "doubt" if result.warnings else ""
    )
