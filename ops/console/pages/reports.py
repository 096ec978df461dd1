"""The reports dashboard and its CSV download."""

from datetime import date, timedelta

from aiohttp import web
from pydantic import Field

from core.base.schema import Frozen
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.visit import Refusal, Visit
from ops.reports import formats
from ops.reports.build import make_report
from ops.reports.charts import endings_chart
from ops.reports.figures import Report
from ops.reports.period import MOST_DAYS, BadPeriod, chosen_period
from ops.reports.spreadsheet import as_csv

_EXTRAS: Found = {
    "chart_of": endings_chart,
    "percentage": formats.percentage,
    "duration": formats.duration,
    "mean": formats.mean,
    "one_day": timedelta(1),
}


class _Days(Frozen):
    days: int | None = None
    first: date | None = Field(default=None, alias="from")
    last: date | None = Field(default=None, alias="to")


async def _report(visit: Visit) -> Report:
    asked, desk, now = visit.query(_Days), visit.desk, visit.now
    try:
        period = chosen_period(now, desk.settings.timezone, asked.days, asked.first, asked.last)
    except BadPeriod as bad:
        raise Refusal(400, f"reports.{bad.key}", most=MOST_DAYS) from bad
    return await make_report(visit.store, desk, period, now, visit.language)


async def _figures(visit: Visit) -> Found:
    return dict(await _report(visit))


async def _download(visit: Visit) -> web.StreamResponse:
    report = await _report(visit)
    name = f"report-{report.first}-to-{report.last}.csv"
    await visit.audit("download_report", name)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=as_csv(report), content_type="text/csv", charset="utf-8", headers=headers)


PAGE = Page(
    Tab("reports", 15, "M4 20h16M7 16v-5M12 16V5M17 16V9", role="lead"),
    lookups=[Lookup("read_report", "/reports", _figures, "reports.html", _EXTRAS, query=_Days)],
    routes=[Route("GET", "/reports/csv", _download)],
)
