"""The route that creates a scenario file from a reply's trace."""

from aiohttp import web

from core.tracing.trace import trace_id_in
from ops.console.page import Page, Route
from ops.console.visit import Refusal, Visit
from ops.scenarios.from_trace import make_scenario


async def _make(visit: Visit) -> web.StreamResponse:
    trace_id = trace_id_in(visit.field("id")[:40])
    if (trace := await visit.store.turns.get(trace_id)) is None:
        raise Refusal(404, "traces.unknown", id=trace_id)
    await visit.audit("make_scenario", trace_id)
    made = await make_scenario(trace, visit.store, visit.desk, visit.backstage.dispatcher.services)
    return visit.page("scenario.html", {"made": made, "trace_id": trace_id})


PAGE = Page(routes=[Route("POST", "/traces/scenario", _make, role="lead")])
