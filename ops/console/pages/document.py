"""The page that shows one document and lets staff edit it, and the route that downloads it."""

import asyncio
from urllib.parse import quote, urlencode

from aiohttp import web

from core.base.errors import ConfigError
from core.base.schema import Frozen
from ops.console.documents import Documents, StaleEdit, revision_of
from ops.console.page import Found, Lookup, Page, Route
from ops.console.syncing import indexed_file, sync_knowledge
from ops.console.visit import Refusal, Visit

_EDITABLE = (".md", ".markdown", ".txt", ".csv", ".tsv", ".jsonl", ".ndjson")
_MOST_BYTES = 500_000
_EXTRAS: Found = {"typed": None, "problem": ""}


class _Which(Frozen):
    source: str


async def _read(visit: Visit) -> Found:
    return await _document(visit, visit.query(_Which).source)


async def _document(visit: Visit, name: str) -> Found:
    """Returns the file's text, which is None if it is not a text file or is too long to edit."""
    file, text = await indexed_file(visit, name), None
    if file.suffix.lower() in _EDITABLE and (await asyncio.to_thread(file.stat)).st_size <= _MOST_BYTES:
        try:
            text = await asyncio.to_thread(Documents(visit.desk.folder).text, name)
        except ConfigError:  # It is in no known encoding, and can still be downloaded.
            text = None
    return {"source": name, "text": text, "revision": revision_of(text)}


async def _download(visit: Visit) -> web.StreamResponse:
    name = visit.query(_Which).source
    file = await indexed_file(visit, name)
    await visit.audit("read_document_file", name)
    disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
    content = await asyncio.to_thread(file.read_bytes)
    return web.Response(body=content, headers={"Content-Disposition": disposition})


async def _save(visit: Visit) -> web.StreamResponse:
    name, typed = visit.query(_Which).source, visit.field("text")
    current: Found = {"source": name, "text": None, "revision": ""}
    try:
        current = await _document(visit, name)
        await _write(visit, name, typed, is_editable=current["text"] is not None)
    except Refusal as refusal:  # Show the form again with what was typed.
        problem = visit.text(refusal.key, **refusal.values)
        return visit.page("document.html", {**current, "typed": typed, "problem": problem}, refusal.status)
    return visit.redirect(f"/knowledge/document?{urlencode({'source': name})}", *await sync_knowledge(visit))


async def _write(visit: Visit, name: str, typed: str, *, is_editable: bool) -> None:
    if not is_editable:
        raise Refusal(409, "document.not_text")
    if not typed.strip():
        raise Refusal(400, "document.empty")
    if len(typed.encode(errors="replace")) > min(_MOST_BYTES, visit.desk.settings.knowledge.max_bytes):
        raise Refusal(400, "document.too_long")
    try:
        if await asyncio.to_thread(Documents(visit.desk.folder).edit, name, typed, visit.field("revision"), visit.now):
            await visit.audit("edit_document", name)
    except StaleEdit as error:
        raise Refusal(409, "document.stale") from error
    except OSError as error:
        raise Refusal(409, "knowledge.unwritable", why=error.strerror) from error


PAGE = Page(
    lookups=[
        Lookup("read_document", "/knowledge/document", _read, "document.html", _EXTRAS, role="lead", query=_Which)
    ],
    routes=[
        Route("GET", "/knowledge/download", _download, role="lead"),
        Route("POST", "/knowledge/document", _save, uploads=True, role="lead"),
    ],
)
