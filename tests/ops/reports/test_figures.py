"""The figures over stored turns whose times are known, on both databases."""

import csv
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from adapters.store.connection import open_database
from adapters.store.queries import report_rows
from adapters.store.repositories.outbox import ChatKey
from adapters.store.store import Store
from adapters.store.tables.staff import TicketRow
from core.base.ids import new_id
from core.base.messages import Outbound
from core.desk.desk import read_desk
from core.llm.prices import Usage
from core.state.tickets import Rating, Ticket
from core.tracing.trace import Step
from ops.reports import tally
from ops.reports.build import make_report
from ops.reports.charts import endings_chart
from ops.reports.figures import Spread
from ops.reports.formats import duration, percentage
from ops.reports.period import BadPeriod, Period, chosen_period, last_full_week
from ops.reports.spreadsheet import as_csv
from tests.support.demo import write
from tests.support.dispatching import message, trace_of

TAIPEI = ZoneInfo("Asia/Taipei")
MONDAY, TUESDAY = date(2030, 5, 6), date(2030, 5, 7)
MIDNIGHT = datetime(2030, 5, 6, tzinfo=TAIPEI).astimezone(UTC)
DAY = 24 * 60
THANKS = (Step(id="1", name="understand", ms=1, start_ms=0, notes={"commands": [{"do": "chat", "reply": "thanks"}]}),)


def at(minutes):
    return None if minutes is None else MIDNIGHT + timedelta(minutes=minutes)


class History:
    """Times are minutes into Monday."""

    def __init__(self, store, desk):
        self.store, self.desk = store, desk

    async def turn(self, who, minute, text="A question", **fields):
        trace = trace_of(message(text, who, received_at=at(minute)), new_id(), **fields)
        await self.store.database.write(lambda session: self.store.turns.add(session.connection(), trace, 1))
        return trace

    async def ticket(self, who, opened, replied=None, closed=None, reason="asked"):
        turn = await self.turn(who, opened, outcome="handoff")
        facts = {"conversation": turn.conversation, "user_id": turn.user, "trace_id": turn.trace_id, "language": "en"}
        times = {"opened_at": turn.at, "active_at": turn.at, "first_reply_at": at(replied), "closed_at": at(closed)}
        ticket = Ticket(id=new_id(), address=message("", who).address, reason=reason, **facts, **times)
        await self.store.database.write(lambda session: session.add(TicketRow(**ticket.model_dump())))
        return ticket.id

    async def rate(self, kind, subject, score, minute):
        rating = Rating(kind=kind, subject=subject, user_id="test:1", score=score, at=at(minute))
        await self.store.database.write(lambda session: self.store.ratings.add(session.connection(), rating))

    async def report(self, first=MONDAY, last=MONDAY, now=9 * DAY):
        return await make_report(self.store, self.desk, Period(first, last, TAIPEI), at(now), "zh-Hant")

    async def endings(self, *period, **when):
        return +Counter((await self.report(*period, **when)).endings)


@pytest.fixture
async def history(tmp_path, monkeypatch):
    monkeypatch.setattr(report_rows, "_PAGE", 2)
    write(tmp_path, {"desk.yaml": "timezone: Asia/Taipei\nstaff: {hours: Mon-Fri 09:00-18:00}"})
    async with open_database(tmp_path) as database:
        yield History(Store(database), read_desk(tmp_path))


async def test_an_empty_desk_has_counts_of_zero_and_no_rates(history):
    report = await history.report()

    assert set(report.outcomes.values()) == set(report.endings.values()) == {0}
    assert set(dict(report.rates).values()) == {None}
    assert report.latency_ms == report.bot_first_reply_ms == Spread(count=0, median=None, p95=None)
    assert (report.tickets.in_time, report.ratings.helpful_share, report.cost.per_conversation) == (None, None, None)


async def test_silence_splits_conversations_and_each_belongs_to_the_day_it_began(on_each_database, history):
    for minute in (-10, 10, 41, 71, DAY - 5):
        await history.turn("ann", minute)
    for who in ("bo", "cy", "di"):  # more at one moment than a page holds
        await history.turn(who, DAY, outcome="error")
    await history.turn("ann", DAY + 5, "Thanks", steps=THANKS)

    monday, both = await history.report(), await history.report(MONDAY, TUESDAY)

    assert dict(monday.volume) == {"conversations": 2, "customers": 1, "turns": 4}
    assert (monday.rates.confirmed, monday.rates.went_quiet, monday.rates.handoff) == (0.5, 0.5, 0)
    assert [(day.turns, day.conversations) for day in both.days] == [(4, 2), (4, 3)]
    assert await history.endings(TUESDAY, TUESDAY) == {"unresolved": 3}


async def test_a_conversation_has_not_gone_quiet_until_the_silence_is_long_enough(history):
    await history.turn("ann", 600)

    assert await history.endings(now=629) == {"open": 1}
    assert await history.endings(now=631) == {"went_quiet": 1}


async def test_a_late_mark_counts_for_its_answer_and_only_the_last_request_decides(on_each_database, history):
    await history.rate("answer", (await history.turn("ann", 600)).trace_id, 1, 3 * DAY)
    await history.rate("answer", (await history.turn("bo", 600)).trace_id, 1, 601)
    await history.turn("bo", 602, outcome="no_answer")
    await history.rate("answer", (await history.turn("cy", 600)).trace_id, 0, 601)
    await history.turn("cy", 602, "Thanks", steps=THANKS)

    assert await history.endings() == {"confirmed": 1, "unresolved": 2}
    ratings = (await history.report()).ratings
    assert (ratings.helpful, ratings.unhelpful, ratings.helpful_share) == (1, 1, 0.5)


async def test_waiting_for_staff_is_no_silence_even_overnight(on_each_database, history):
    ticket = await history.ticket("ann", 20 * 60, replied=DAY + 9 * 60 + 5, closed=DAY + 12 * 60)
    for minute in (23 * 60, DAY + 11 * 60):
        await history.turn("ann", minute, outcome="handoff")
    await history.turn("ann", DAY + 12 * 60, "[staff: closed]")
    await history.rate("ticket", ticket, 4, DAY + 15 * 60)
    await history.turn("ann", DAY + 16 * 60)

    assert await history.endings() == {"staff_confirmed": 1}
    assert await history.endings(TUESDAY, TUESDAY) == {"went_quiet": 1}


async def test_staff_are_timed_by_the_clock_and_judged_by_their_hours(on_each_database, history):
    await history.rate("ticket", await history.ticket("early", 8 * 60, replied=9 * 60 + 10, closed=600), 3, 601)
    await history.ticket("slow", 600, replied=620, reason="anger")
    await history.ticket("forgotten", 600)
    await history.ticket("withdrew", 600, closed=601)
    await history.ticket("not due yet", 695)

    report = await history.report(now=700)

    assert dict(report.tickets) == {"opened": 5, "unanswered": 3, "target_minutes": 15, "in_time": 1 / 3}
    assert report.staff_first_reply_ms == Spread(count=2, median=20 * 60_000, p95=70 * 60_000)
    assert [(each.title, each.tickets) for each in report.handoff_reasons] == [("要求真人客服", 4), ("顧客情緒激動", 1)]
    assert (report.endings["handed_off"], report.rates.handoff, report.ratings.staff_mean) == (5, 1, 3)


async def test_the_bot_is_timed_from_the_first_message_to_its_reply_going_out(on_each_database, history):
    store = history.store
    for who, minute, seconds in (("ann", 600, 2), ("ann", 601, 50), ("bo", 600, 4), ("unsent", 600, None)):
        asked, trace = message("?", who, received_at=at(minute)), await history.turn(who, minute + 0.01)
        await store.inbox.accept([asked])
        waiting = (await store.conversations.backlog(asked.conversation, 1)).waiting

        def commit(session, asked=asked, trace=trace, waiting=waiting):
            store.inbox.mark_handled(session.connection(), waiting, trace.trace_id)
            reply = Outbound(address=asked.address, text="!")
            store.outbox.add(session.connection(), [reply], "reply", trace.trace_id, trace.at)

        await store.database.write(commit)
        if seconds:
            (queued,) = await store.outbox.waiting_in(ChatKey.of(asked.address), 1)
            queued.progress.status, queued.progress.sent_at = "sent", at(minute + seconds / 60)
            await store.outbox.save(queued)

    assert (await history.report()).bot_first_reply_ms == Spread(count=2, median=2000, p95=4000)


async def test_many_conversations_are_sampled_evenly(history, monkeypatch):
    monkeypatch.setattr(tally, "_MOST_OPENINGS", 4)
    turns = [await history.turn("ann", 60 * hour) for hour in range(13)]
    counted = tally.Tally(history.desk, Period(MONDAY, MONDAY, TAIPEI), at(9 * DAY), [], {})
    async for page in report_rows.turns_between(history.store.database, at(0), at(DAY)):
        counted.add(page)
    counted.finish()

    assert counted.openings == [turn.trace_id for turn in turns[::4]]


async def test_an_intent_that_surely_fails_outranks_one_that_failed_once(history):
    await history.turn("once", 600, intent="rare", outcome="error")
    await history.turn("fine", 600, intent="good")
    for number in range(8):
        await history.turn(f"u{number}", 600, intent="refund", outcome="no_answer" if number < 4 else "answered")
    await history.rate("answer", (await history.turn("marked", 600, intent="refund")).trace_id, 0, 601)
    for who in ("u0", "u7", "marked"):  # only u7's request has not failed already
        await history.ticket(who, 602)

    worst = (await history.report()).worst_intents

    assert [(each.name, each.failed, each.requests) for each in worst] == [("refund", 6, 9), ("rare", 1, 1)]
    assert (worst[0].no_answer, worst[0].unhelpful, worst[0].escalated) == (4, 1, 1)


async def test_cost_is_what_was_booked_on_the_periods_days(history):
    for day, model, purpose, cost in (
        (MONDAY, "a", "route", 1),
        (MONDAY, "b", "route", 2),
        (TUESDAY, "a", "answer", 4),
    ):
        await history.store.spending.add(day, model, purpose, Usage(tokens_in=10), cost)
    for who in ("ann", "bo"):
        await history.turn(who, 600)

    report = await history.report()

    assert dict(report.cost) == {"currency": "USD", "total": 3, "per_conversation": 1.5, "calls": 2}
    assert [(each.name, each.cost) for each in report.cost_by_model] == [("b", 2), ("a", 1)]
    assert [(each.name, each.tokens_in) for each in report.cost_by_purpose] == [("route", 20)]


async def test_no_cell_of_the_csv_is_a_formula_and_excel_reads_its_chinese(history):
    typed = ("=1+1", "+1", "-1", "@SUM(1)", "\t=1", " =1", "＝1", 'a;"=1', "a\r\n=1")
    for who, reason in enumerate((*typed, "asked")):
        await history.ticket(str(who), 600, reason=reason)

    written = as_csv(await history.report())

    assert written.startswith(b"\xef\xbb\xbfsection,item,figure,value\r\n")
    lines = written.decode("utf-8-sig").splitlines()
    for separator in ",;":
        cells = [cell.strip() for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]
    assert {"handoff_reasons,asked,title,要求真人客服", "handoff_reasons,'=1+1,tickets,1"} <= set(lines)
    assert {"rates,,handoff,1", "ratings,,helpful_share,", "days,2030-05-06,handed_off,10"} <= set(lines)


@pytest.mark.parametrize(("days", "columns"), [(1, 1), (92, 92), (93, 14), (1100, 79)])
async def test_a_chart_of_any_length_holds_every_conversation_within_its_box(history, days, columns):
    for who in range(5):
        await history.turn(str(who), 600, outcome="answered" if who else "error")

    chart = endings_chart((await history.report(MONDAY - timedelta(days - 1), MONDAY)).days)

    assert len(chart.columns) == columns
    assert [(block.count, block.y, block.height) for block in chart.columns[-1].blocks] == [
        (4, 50, 50),
        (1, 37.5, 12.5),
    ]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, (date(2030, 4, 8), TUESDAY)),
        ({"days": 1}, (TUESDAY, TUESDAY)),
        ({"first": MONDAY}, (MONDAY, TUESDAY)),
        ({"first": MONDAY, "days": 3}, (MONDAY, date(2030, 5, 8))),
        ({"last": MONDAY, "days": 2}, (date(2030, 5, 5), MONDAY)),
    ],
)
def test_a_period_is_in_the_desks_time_zone(given, expected):
    period = chosen_period(at(DAY + 1), TAIPEI, **given)
    assert (period.first, period.last) == expected


@pytest.mark.parametrize(
    "given",
    [
        {"days": 0},
        {"days": 10**12},
        {"first": TUESDAY, "last": MONDAY},
        {"first": date(2020, 1, 1)},
        {"last": date.min},
        {"first": MONDAY, "last": TUESDAY, "days": 2},
    ],
)
def test_a_period_that_makes_no_sense_is_a_mistake(given):
    with pytest.raises(BadPeriod):
        chosen_period(at(0), TAIPEI, **given)


def test_a_week_is_full_from_its_midnight_and_follows_summer_time():
    assert last_full_week(at(0), TAIPEI).last == date(2030, 5, 5)
    assert last_full_week(at(-1), TAIPEI).last == date(2030, 4, 28)
    spring = last_full_week(datetime(2030, 4, 2, tzinfo=UTC), ZoneInfo("Europe/London"))
    assert spring.end - spring.start == timedelta(days=7, hours=-1)


def test_figures_are_shown_without_false_certainty():
    assert [percentage(share) for share in (None, 0, 0.0001, 0.125, 0.9999, 1)] == [
        *("–", "0%", "<0.1%", "12.5%", ">99.9%", "100%")
    ]
    assert [duration(ms) for ms in (None, 3.4, 1500, 300_000, 10_800_000)] == ["–", "3.4 ms", "1.5 s", "5 min", "3 h"]
