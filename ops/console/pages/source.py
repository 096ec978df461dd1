"""The page that shows what was read from one source, and lets a lead choose the roles of its tables' columns."""

import asyncio
from urllib.parse import urlencode

from aiohttp import web
from pydantic import NonNegativeInt

from core.base.ids import fingerprint
from core.base.schema import Frozen
from knowledge.columns import COLUMN_ROLES, ColumnRole, read_choices, save_choices
from knowledge.status import SourceStatus
from ops.console.notices import Notice
from ops.console.page import Found, Lookup, Page, Route
from ops.console.syncing import sync_knowledge
from ops.console.visit import Refusal, Visit

_PASSAGES_A_PAGE = 100


class _Which(Frozen):
    source: str
    start: NonNegativeInt = 0


async def _source(visit: Visit) -> SourceStatus:
    name, status = visit.query(_Which).source, await visit.backstage.library.status()
    if not (source := next((each for each in status.sources if each.source == name), None)):
        raise Refusal(404, "document.unknown")
    return source


def _roles(source: SourceStatus) -> dict[str, ColumnRole]:
    return {name: role for table in source.tables for name, role in table.columns.items()}


async def _read(visit: Visit) -> Found:
    source, start = await _source(visit), visit.query(_Which).start
    passages, end = await visit.backstage.library.passages_of(source.source), start + _PASSAGES_A_PAGE
    return {
        "source": source,
        "columns": _roles(source),
        "revision": fingerprint(str(_roles(source))),
        "passages": passages[start:end],
        "next": end if end < len(passages) else None,
    }


async def _choose_columns(visit: Visit) -> web.StreamResponse:
    """Saves the roles that differ from those in use. The form names each column by its place."""
    source = await _source(visit)
    roles, here = _roles(source), f"/knowledge/source?{urlencode({'source': source.source})}"
    if visit.field("revision") != fingerprint(str(roles)):
        return visit.redirect(here, Notice(text=visit.text("source.stale"), tone="bad"))
    chosen = (await asyncio.to_thread(read_choices, visit.desk.folder)).get(source.source, {})
    for place, name in enumerate(roles):
        role = next((each for each in COLUMN_ROLES if each == visit.field(f"role{place}")), roles[name])
        if role != roles[name]:
            chosen[name] = role
    try:
        await asyncio.to_thread(save_choices, visit.desk.folder, source.source, {} if visit.field("reset") else chosen)
    except OSError as error:
        raise Refusal(409, "knowledge.unwritable", why=error.strerror) from error
    await visit.audit("choose_columns", source.source)
    return visit.redirect(here, *await sync_knowledge(visit, thorough="://" in source.source))


PAGE = Page(
    lookups=[Lookup("read_source", "/knowledge/source", _read, "source.html", {"roles": COLUMN_ROLES}, "lead", _Which)],
    routes=[Route("POST", "/knowledge/source", _choose_columns, role="lead")],
)
