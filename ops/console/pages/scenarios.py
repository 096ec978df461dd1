"""The route that creates a scenario file from a reply's trace, and the page that shows the file."""

import asyncio
from urllib.parse import urlencode

from aiohttp import web

from core.files.text_file import files_in, read_text
from core.tracing.trace import trace_id_in
from ops.console.notices import Notice
from ops.console.page import Page, Route
from ops.console.visit import Refusal, Visit
from ops.scenarios.from_trace import make_scenario


async def _make(visit: Visit) -> web.StreamResponse:
    trace_id = trace_id_in(visit.field("id")[:40])
    if (trace := await visit.store.turns.get(trace_id)) is None:
        raise Refusal(404, "traces.unknown", id=trace_id)
    await visit.audit("make_scenario", trace_id)
    made = await make_scenario(trace, visit.store, visit.desk, visit.backstage.dispatcher.services)
    warnings = (Notice(text=visit.text("scenario.drifted", turn=turn), tone="bad") for turn in made.drifted)
    return visit.redirect(f"/traces/scenario?{urlencode({'file': made.file.name, 'id': trace_id})}", *warnings)


async def _show(visit: Visit) -> web.StreamResponse:
    name, trace_id = visit.request.query.get("file"), visit.request.query.get("id", "")
    files = await asyncio.to_thread(files_in, visit.desk.folder / "scenarios", ".yaml")
    if not (file := next((file for file in files if file.name == name), None)):
        raise Refusal(404, "problem.not_found")
    text = await asyncio.to_thread(read_text, file)
    return visit.page("scenario.html", {"name": name, "text": text, "trace_id": trace_id})


PAGE = Page(
    routes=[Route("POST", "/traces/scenario", _make, role="lead"), Route("GET", "/traces/scenario", _show, role="lead")]
)
