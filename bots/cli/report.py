"""The `frontdesk report` command."""

import asyncio
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from adapters.store.connection import open_database
from adapters.store.store import Store
from bots.cli.common import DeskOption, JsonOption, print_json_line, printable
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.desk.desk import DeskFiles, read_desk
from core.handoff.staff_posts import StaffFormatter
from core.llm.prices import format_money
from core.text.language import Language
from ops.reports.build import make_report
from ops.reports.figures import Ending, Report, share
from ops.reports.formats import duration, mean, percentage
from ops.reports.period import USUAL_DAYS, Period, chosen_period
from ops.reports.spreadsheet import as_csv

_DAY = ["%Y-%m-%d"]
_FIRST_COLUMN = 36


def report(
    desk: DeskOption = Path(),
    days: Annotated[int | None, typer.Option(help=f"How many days, today included; {USUAL_DAYS} if not given.")] = None,
    first: Annotated[datetime | None, typer.Option("--from", formats=_DAY, help="The first day.")] = None,
    last: Annotated[datetime | None, typer.Option("--to", formats=_DAY, help="The last day, included.")] = None,
    as_json: JsonOption = False,
    for_spreadsheet: Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")] = False,
) -> None:
    """Show how the desk has done. Days are those of the desk's time zone."""
    if as_json and for_spreadsheet:
        raise ConfigError("A report can't be both JSON and CSV", fix="Give --json or --csv.")
    files = read_desk(desk)
    ends = (first.date() if first else None, last.date() if last else None)
    period = chosen_period(system_clock(), files.settings.timezone, days, *ends)
    made = asyncio.run(_made(files, period, StaffFormatter(files).language if as_json or for_spreadsheet else "en"))
    if as_json:
        print_json_line(made)
    elif for_spreadsheet:
        sys.stdout.buffer.write(as_csv(made))
    else:
        show_report(made)


async def _made(files: DeskFiles, period: Period, language: Language) -> Report:
    async with open_database(files.folder) as database:
        return await make_report(Store(database), files, period, system_clock(), language)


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
    yield _shares("Replies to no request", {str(name): count for name, count in report.courtesies.items()})
    yield _shares("Routing tiers", report.tiers)
    spent: list[tuple[str, int | str, str]] = [
        (each.name, each.calls, format_money(each.cost, cost.currency)) for each in report.cost_by_model
    ]
    if len(spent) > 1:
        spent += [("All", cost.calls, format_money(cost.total, cost.currency))]
    if spent and cost.per_conversation is not None:
        spent += [("A conversation", "", format_money(cost.per_conversation, cost.currency))]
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
