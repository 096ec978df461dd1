import html
import re
from datetime import timedelta

import pytest

from core.llm.prices import Usage
from tests.support.commands import frontdesk
from tests.support.dispatching import message, trace_of

MARKUP = "<img src=x>&outcome=[red]\x1b"


async def fail(staff, intent):
    trace = trace_of(
        message("Why this?", received_at=staff.clock() - timedelta(hours=1)), intent=intent, outcome="error"
    )
    await staff.store.database.write(lambda session: staff.store.turns.add(session.connection(), trace, 1))
    await staff.store.spending.add(trace.at.date(), intent, "route", Usage(tokens_in=1200), 0.25)


async def test_an_empty_desk_shows_no_figures(staff):
    page = await staff.get("/reports")
    assert "Nobody wrote in these days" in page.text
    assert "%" not in page.text


@pytest.mark.parametrize(
    ("language", "title"), [("en", "Hand-off rate"), ("zh-Hans", "转人工率"), ("zh-Hant", "轉專人率")]
)
async def test_the_dashboard_draws_with_no_inline_style_and_leads_to_the_failed_turns(staff, language, title):
    await staff.customer_says("When does the bakery open?")
    await fail(staff, MARKUP)

    page = await staff.get("/reports", language=language)

    assert f"{title} 0%" in page.text
    assert "0.25 USD" in page.text
    assert '<rect class="ending-unresolved"' in page.html
    assert not re.search(r"style=|<style|<img src=x", page.html)
    link = html.unescape(re.search(r'href="(/console/traces\?intent=[^"]+outcome=error)"', page.html)[1])
    found = await (await staff.client.get(link)).text()
    assert "Why this?" in found
    assert "bakery open" not in found


async def test_the_command_the_api_and_the_download_agree(staff):
    await fail(staff, MARKUP)
    words = ("report", "--days", 7, "--desk", staff.backstage.desk().folder)

    _, from_api = await staff.api("/reports", days=7)
    download = await staff.get("/reports/csv", days=7)
    shown = (await frontdesk(*words)).out

    assert (await frontdesk(*words, "--json")).rows == [from_api]
    assert from_api["outcomes"]["error"] == 1
    assert (await frontdesk(*words, "--csv")).out == download.html
    assert download.headers["Content-Disposition"].startswith("attachment")
    assert (await staff.audited())[-1][1] == "download_report"
    assert "<img src=x>&outcome=[red]\ufffd" in shown


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ({"days": "0"}, "from 1 to 1100 days"),
        ({"from": "soon"}, "“from” won't do"),
        ({"from": "2030-02-02", "to": "2030-02-01"}, "after the last"),
        ({"to": "9999-12-31"}, "2000 to 2999"),
        ({"from": "2030-02-01", "to": "2030-02-02", "days": "2"}, "no more than two"),
    ],
)
async def test_a_bad_period_is_explained(staff, query, problem):
    status, answer = await staff.api("/reports", **query)
    assert (status, (await staff.get("/reports/csv", **query)).status) == (400, 400)
    assert problem in answer["error"]


async def test_a_stranger_gets_no_download(stranger):
    assert (await stranger.get("/reports/csv")).path.startswith("/console/sign-in")
