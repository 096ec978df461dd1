"""The page that lists recent alerts, on which staff mark them as dealt with."""

from datetime import datetime
from urllib.parse import unquote

from aiohttp import web

from ops.console.notices import Notice
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.visit import Refusal, Visit


async def _alerts(visit: Visit) -> Found:
    return {"alerts": await visit.store.alerts.latest(200)}


async def _count(visit: Visit) -> int:
    return await visit.store.alerts.count_open()


def _named(visit: Visit) -> dict[str, str]:
    """Returns the key of the form's alert. The subject is URL-encoded, as a browser would change its line ends."""
    return {"kind": visit.field("kind"), "subject": unquote(visit.field("subject"))}


async def _deal_with(visit: Visit) -> web.StreamResponse:
    """Marks the form's alert or, if it names none, all of them. What happened after the page was read stays open."""
    try:
        seen_until = visit.local(datetime.fromisoformat(visit.field("seen_until")))
    except (ValueError, OverflowError) as error:
        raise Refusal(400, "problem.stale_form") from error
    named = _named(visit) if visit.field("kind") else {}
    if not await visit.store.alerts.deal_with(visit.staff, seen_until, **named):
        return visit.redirect("/alerts", Notice(text=visit.text("alerts.changed"), tone="doubt"))
    await visit.audit("deal_with_alert", detail=f"alert={named.get('kind', 'all')}")
    return visit.redirect("/alerts")


async def _reopen(visit: Visit) -> web.StreamResponse:
    if await visit.store.alerts.reopen(**_named(visit)):
        await visit.audit("reopen_alert", detail=f"alert={visit.field('kind')}")
    return visit.redirect("/alerts")


PAGE = Page(
    Tab("alerts", 80, "M6 16v-5a6 6 0 0 1 12 0v5l1.5 2h-15zM10 21h4", role="lead", badge=_count),
    lookups=[Lookup("read_alerts", "/alerts", _alerts, "alerts.html")],
    routes=[Route("POST", "/alerts/dealt-with", _deal_with), Route("POST", "/alerts/reopen", _reopen)],
)
