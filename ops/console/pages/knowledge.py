"""The page that lists the indexed documents, and lets staff upload, remove and sync them."""

import asyncio
import os
from pathlib import Path

from aiohttp import web

from knowledge.formats.readers import SUFFIXES, why_not_read
from knowledge.sources import SyncResult
from ops.console.documents import Documents, file_name
from ops.console.notices import Notice
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.syncing import sync_knowledge
from ops.console.visit import Refusal, Visit

_EXTRAS: Found = {"suffixes": sorted(SUFFIXES)}


async def _status(visit: Visit) -> Found:
    library = visit.backstage.library
    return dict(await library.status()) | {"scanning": dict(library.scanning)}


async def _sync(visit: Visit) -> web.StreamResponse:
    await visit.audit("sync_knowledge")
    return visit.redirect("/knowledge", *await sync_knowledge(visit, thorough=True))


async def _upload(visit: Visit) -> web.StreamResponse:
    if not (uploads := visit.files("files")):
        raise Refusal(400, "knowledge.no_file")
    refused = []
    for upload in uploads:
        if problem := await _save_upload(visit, upload):
            refused.append(SyncResult(source=upload.filename, change="skipped", problem=problem))
    return visit.redirect("/knowledge", *await sync_knowledge(visit, refused))


async def _save_upload(visit: Visit, upload: web.FileField) -> str | None:
    """Saves an upload. Returns the reason if it is refused, or None if it was saved."""
    settings = visit.desk.settings.knowledge
    if (name := file_name(upload.filename)) is None:
        return visit.text("knowledge.bad_name")
    if why := why_not_read(Path(name).suffix):
        return why.text(visit.language)
    if upload.file.seek(0, os.SEEK_END) > settings.max_bytes:
        return visit.text("problem.too_big", megabytes=f"{settings.max_megabytes:g}")
    upload.file.seek(0)
    try:
        await asyncio.to_thread(Documents(visit.desk.folder).add, name, upload.file, visit.now)
    except OSError as error:
        return visit.text("knowledge.unwritable", why=error.strerror)
    await visit.audit("upload_document", name)
    return None


async def _remove(visit: Visit) -> web.StreamResponse:
    name, status = visit.field("source"), await visit.backstage.library.status()
    if "://" in name or not (source := next((each for each in status.sources if each.source == name), None)):
        raise Refusal(404, "document.unknown")
    if visit.field("read_at") not in ("", str(source.read_at)):
        return visit.redirect("/knowledge", Notice(text=visit.text("knowledge.stale", name=name), tone="bad"))
    try:
        await asyncio.to_thread(Documents(visit.desk.folder).remove, name, visit.now)
    except OSError as error:
        raise Refusal(409, "knowledge.unwritable", why=error.strerror) from error
    await visit.audit("remove_document", name)
    return visit.redirect("/knowledge", *await sync_knowledge(visit, confirmed=[name]))


async def _confirm_removal(visit: Visit) -> web.StreamResponse:
    """Removes only the sources that the form listed, since more may have gone missing meanwhile."""
    listed = [name for name in visit.form.getall("source", ()) if isinstance(name, str)]
    await visit.audit("confirm_removal", detail=str(len(listed)))
    return visit.redirect("/knowledge", *await sync_knowledge(visit, thorough=True, confirmed=listed))


PAGE = Page(
    Tab("knowledge", 30, "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zv13", role="lead"),
    lookups=[Lookup("read_knowledge", "/knowledge", _status, "knowledge.html", _EXTRAS)],
    routes=[
        Route("POST", "/knowledge/sync", _sync),
        Route("POST", "/knowledge/upload", _upload, uploads=True),
        Route("POST", "/knowledge/remove", _remove),
        Route("POST", "/knowledge/confirm-removal", _confirm_removal),
    ],
)
