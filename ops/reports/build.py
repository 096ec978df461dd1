"""Builds the report for a period from the stored data."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from math import sqrt
from typing import get_args

from adapters.store.queries import report_rows
from adapters.store.queries.report_rows import RatingFacts, TicketFacts
from adapters.store.store import Store
from adapters.store.tables.operations import SpendingRow
from core.base.labels import Outcome, Tier
from core.desk.desk import DeskFiles
from core.handoff.staff_posts import intent_title, reason_title, staff_available_at
from core.text.language import Language
from ops.reports import figures
from ops.reports.figures import ENDINGS, Report, Spread, share
from ops.reports.period import Period
from ops.reports.tally import Tally

_FOLLOWED_FOR = timedelta(days=1)
"""How far past the end of the period turns are read, to find out how its conversations ended."""
_WORST = 10
_FAILURES = ("no_answer", "error", "unhelpful", "escalated")


async def make_report(store: Store, desk: DeskFiles, period: Period, now: datetime, language: Language) -> Report:
    """Builds the report. `language` is used for the titles of intents and handoff reasons."""
    database, end = store.database, period.end
    since, until = period.start - timedelta(minutes=desk.settings.limits.idle_minutes), end + _FOLLOWED_FOR
    tickets = await report_rows.tickets_open_between(database, since, until)
    ratings = await report_rows.ratings_since(database, period.start)
    tally = Tally(desk, period, now, tickets, {rating.subject: rating.is_good for rating in ratings})
    async for turns in report_rows.turns_between(database, since, until):
        tally.add(turns)
        if turns[-1].at >= end and not tally.is_waiting:
            break
    tally.finish()
    waits = await report_rows.reply_waits(database, tally.openings)
    spending = await store.spending.between(period.first, period.last)
    return await asyncio.to_thread(_assemble, desk, period, now, language, tally, tickets, ratings, waits, spending)


def _assemble(
    desk: DeskFiles,
    period: Period,
    now: datetime,
    language: Language,
    tally: Tally,
    tickets: Sequence[TicketFacts],
    ratings: Sequence[RatingFacts],
    waits: Sequence[timedelta],
    spending: Sequence[SpendingRow],
) -> Report:
    start, end = period.start, period.end
    tickets = [ticket for ticket in tickets if start <= ticket.opened_at < end]
    ratings = [rating for rating in ratings if rating.at < end]
    scores = Counter(rating.score for rating in ratings if rating.kind == "ticket")
    endings = {name: sum(day[name] for day in tally.endings_by_day) for name in ENDINGS}
    conversations, cost = sum(endings.values()), sum(row.cost for row in spending)
    return Report(
        first=period.first,
        last=period.last,
        timezone=period.zone.key,
        volume=figures.Volume(
            conversations=conversations, customers=len(tally.customers), turns=sum(tally.turns_by_day)
        ),
        outcomes={name: tally.outcomes[name] for name in get_args(Outcome)},
        courtesies={name: tally.courtesies[name] for name in get_args(figures.Courtesy)},
        endings=endings,
        rates=figures.Rates(
            confirmed=share(endings["confirmed"], conversations),
            went_quiet=share(endings["went_quiet"], conversations),
            handoff=share(endings["handed_off"] + endings["staff_confirmed"], conversations),
        ),
        channels=dict(tally.channels.most_common()),
        languages=dict(tally.languages.most_common()),
        tickets=_tickets(desk, tickets, now),
        handoff_reasons=[
            figures.HandoffReasonCount(name=name, title=reason_title(desk, name, language), tickets=count)
            for name, count in Counter(ticket.reason for ticket in tickets).most_common()
        ],
        bot_first_reply_ms=_spread(waits),
        staff_first_reply_ms=_spread(each.first_reply_at - each.opened_at for each in tickets if each.first_reply_at),
        latency_ms=Spread.of(tally.latencies),
        ratings=_ratings(ratings, scores),
        staff_scores={score: scores[score] for score in range(1, 6)},
        tiers={name: tally.tiers[name] for name in get_args(Tier)},
        cost=figures.Cost(
            currency=desk.settings.models.currency,
            total=cost,
            per_conversation=share(cost, conversations),
            calls=sum(row.calls for row in spending),
        ),
        cost_by_model=_spent(spending, lambda row: row.model),
        cost_by_purpose=_spent(spending, lambda row: row.purpose),
        worst_intents=_worst(desk, tally.intents, language),
        days=_days(period, tally, spending),
    )


def _spread(waits: Iterable[timedelta]) -> Spread:
    """Summarises waits in milliseconds. A negative wait, caused by machines' clocks that differ, counts as zero."""
    return Spread.of(Counter(max(0, round(wait.total_seconds() * 1000)) for wait in waits))


def _tickets(desk: DeskFiles, tickets: Sequence[TicketFacts], now: datetime) -> figures.Tickets:
    """Counts the tickets, and the share whose first reply was in time.

    The time starts when staff are next at work. An unanswered ticket that is not yet due is neither in time nor late.
    """
    minutes, in_time, late = desk.settings.staff.first_reply_minutes, 0, 0
    for ticket in tickets:
        due = staff_available_at(desk, ticket.opened_at) + timedelta(minutes=minutes)
        if (ticket.first_reply_at or ticket.closed_at or now) > due:
            late += 1
        elif ticket.first_reply_at:
            in_time += 1
    return figures.Tickets(
        opened=len(tickets),
        unanswered=sum(not ticket.first_reply_at for ticket in tickets),
        target_minutes=minutes,
        in_time=share(in_time, in_time + late),
    )


def _ratings(ratings: Sequence[RatingFacts], scores: Counter[int]) -> figures.Ratings:
    marks = Counter(rating.is_good for rating in ratings if rating.kind == "answer")
    return figures.Ratings(
        helpful=marks[True],
        unhelpful=marks[False],
        helpful_share=share(marks[True], marks.total()),
        staff_ratings=scores.total(),
        staff_mean=share(sum(scores.elements()), scores.total()),
    )


def _spent(spending: Sequence[SpendingRow], name_of: Callable[[SpendingRow], str]) -> list[figures.Spent]:
    sums: dict[str, Counter[str]] = defaultdict(Counter)
    for row in spending:
        sums[name_of(row)].update(row.model_dump(include={"calls", "tokens_in", "tokens_out", "cost"}))
    spent = [figures.Spent(name=name, **each) for name, each in sums.items()]
    return sorted(spent, key=lambda each: (-each.cost, -each.calls))


def _days(period: Period, tally: Tally, spending: Sequence[SpendingRow]) -> list[figures.Day]:
    costs: dict[date, float] = defaultdict(float)
    for row in spending:
        costs[row.day] += row.cost
    return [
        figures.Day(
            day=day, turns=turns, conversations=ended.total(), endings={n: ended[n] for n in ENDINGS}, cost=costs[day]
        )
        for day, turns, ended in zip(period.days, tally.turns_by_day, tally.endings_by_day, strict=True)
    ]


def _worst(
    desk: DeskFiles, intents: Mapping[str | None, Counter[str]], language: Language
) -> list[figures.IntentFigures]:
    failing = [
        figures.IntentFigures(
            name=name,
            title=intent_title(desk, name, language) if name else desk.wording.label("report_no_intent", language),
            failed=failed,
            failed_share=failed / counts["requests"],
            **{each: counts[each] for each in ("requests", *_FAILURES)},
        )
        for name, counts in intents.items()
        if (failed := sum(counts[each] for each in _FAILURES))
    ]
    return sorted(failing, key=lambda each: (-_wilson_lower_bound(each.failed_share, each.requests), each.name or ""))[
        :_WORST
    ]


def _wilson_lower_bound(seen: float, count: int) -> float:
    """Returns the Wilson interval's lower bound (z = 2), so that one failure in one request does not rank worst."""
    return (seen + 2 / count - 2 * sqrt(seen * (1 - seen) / count + 1 / count**2)) / (1 + 4 / count)
