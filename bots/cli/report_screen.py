"""What `frontdesk report` prints."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.console import Console
from rich.table import Column, Table

from bots.cli.printable import printable
from core.models.prices import money
from ops.reports.figures import Ending, Report, share
from ops.reports.showing import duration, mean, percentage

_ENDINGS: dict[Ending, str] = {
    "confirmed": "Resolved, as the customer confirmed",
    "went_quiet": "Answered, then went quiet",
    "left_midway": "Left in mid-task",
    "unresolved": "Not resolved",
    "staff_confirmed": "Went to staff, confirmed",
    "handed_off": "Went to staff, not confirmed",
    "small_talk": "Asked for nothing",
    "open": "Still under way",
}
_FIRST_COLUMN = 36


def show_report(report: Report) -> None:
    console, volume = Console(markup=False, highlight=False, emoji=False), report.volume
    console.print(f"{report.first} to {report.last} ({report.timezone})", style="bold")
    if not (volume.turns or report.cost.calls):
        console.print("Nobody wrote in these days. --days, --from and --to choose others.")
        return
    console.print(f"Conversations: {volume.conversations:,}. Customers: {volume.customers:,}. Turns: {volume.turns:,}.")
    console.print(f"Hand-off rate: {percentage(report.rates.handoff)}.")
    for table in _tables(report):
        if table.row_count:
            console.print("", table)


def _tables(report: Report) -> Iterator[Table]:
    ratings, tickets, cost = report.ratings, report.tickets, report.cost
    yield _shares("Conversations", {_ENDINGS[name]: count for name, count in report.endings.items()})
    yield _shares("Channels", report.channels)
    yield _shares("Languages", report.languages)
    yield _table(
        ("Hand-off reasons", "Tickets", "Share"),
        ((each.title, each.tickets, percentage(each.tickets / tickets.opened)) for each in report.handoff_reasons),
    )
    times = {
        "First reply by the bot": report.bot_first_reply_ms,
        "First reply by staff": report.staff_first_reply_ms,
        "A turn": report.latency_ms,
    }
    yield _table(
        ("Times", "Count", "Median", "95% within"),
        ((name, each.count, duration(each.median), duration(each.p95)) for name, each in times.items()),
    )
    yield _table(
        ("Service", "", "Out of"),
        [
            ("Answers marked helpful", percentage(ratings.helpful_share), ratings.helpful + ratings.unhelpful),
            ("Staff's mean rating, 1 to 5", mean(ratings.staff_mean), ratings.staff_ratings),
            ("Tickets with no reply", tickets.unanswered, tickets.opened),
            (f"Staff replied within {tickets.target_minutes:g} min", percentage(tickets.in_time), ""),
        ],
    )
    yield _shares("Outcomes of turns", report.outcomes)
    yield _shares("Routing tiers", report.tiers)
    spent: list[tuple[str, int | str, str]] = [
        (each.name, each.calls, money(each.cost, cost.currency)) for each in report.cost_by_model
    ]
    if len(spent) > 1:
        spent += [("All", cost.calls, money(cost.total, cost.currency))]
    if spent and cost.per_conversation is not None:
        spent += [("A conversation", "", money(cost.per_conversation, cost.currency))]
    yield _table(("Models", "Calls", "Cost"), spent)
    yield _table(
        ("Worst intents", "Requests", "Failed", "No answer", "Error", "Unhelpful", "Escalated"),
        (
            (
                it.name or "(none)",
                it.requests,
                percentage(it.failed_share),
                it.no_answer,
                it.error,
                it.unhelpful,
                it.escalated,
            )
            for it in report.worst_intents
        ),
        width=None,
    )


def _shares(title: str, counts: Mapping[str, int]) -> Table:
    total = sum(counts.values())
    rows = ((name, count, percentage(share(count, total))) for name, count in counts.items() if total)
    return _table((title, "Count", "Share"), rows)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str | int]], width: int | None = _FIRST_COLUMN) -> Table:
    figures = (Column(heading, justify="right", no_wrap=True, min_width=7) for heading in headings[1:])
    table = Table(Column(headings[0], width=width, overflow="fold"), *figures, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(f"{cell:,}" if isinstance(cell, int) else printable(cell) for cell in row))
    return table
