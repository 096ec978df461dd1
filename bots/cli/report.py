"""The `frontdesk report` command."""

import asyncio
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from adapters.store.store import Store
from bots.cli.options import DeskOption, JsonOption, print_json_line
from bots.cli.report_screen import show_report
from bots.wiring.store import open_database
from core.clock import system_clock
from core.desk.desk import DeskFiles, read_desk
from core.errors import Mistake
from core.staff.posts import StaffVoice
from core.text.language import Language
from ops.reports.figures import Report
from ops.reports.making import make_report
from ops.reports.period import USUAL_DAYS, Period, chosen_period
from ops.reports.spreadsheet import as_csv

_DAY = ["%Y-%m-%d"]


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
        raise Mistake("A report can't be both JSON and CSV", fix="Give --json or --csv.")
    files = read_desk(desk)
    ends = (first.date() if first else None, last.date() if last else None)
    period = chosen_period(system_clock(), files.settings.timezone, days, *ends)
    made = asyncio.run(_made(files, period, StaffVoice(files).language if as_json or for_spreadsheet else "en"))
    if as_json:
        print_json_line(made)
    elif for_spreadsheet:
        sys.stdout.buffer.write(as_csv(made))
    else:
        show_report(made)


async def _made(files: DeskFiles, period: Period, language: Language) -> Report:
    async with open_database(files.folder) as database:
        return await make_report(Store(database), files, period, system_clock(), language)
