"""The page that lists recent alerts."""

from ops.console.page import Found, Lookup, Page, Tab
from ops.console.visit import Visit


async def _alerts(visit: Visit) -> Found:
    return {"alerts": await visit.store.alerts.latest(200)}


PAGE = Page(
    Tab("alerts", 80, "M6 16v-5a6 6 0 0 1 12 0v5l1.5 2h-15zM10 21h4", role="lead"),
    lookups=[Lookup("read_alerts", "/alerts", _alerts, "alerts.html")],
)
