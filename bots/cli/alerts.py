"""The `frontdesk alerts` command."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from adapters.store.connection import open_database
from adapters.store.repositories.alerts import AlertStore
from adapters.store.tables.operations import AlertRow
from bots.cli.common import DeskOption, JsonOption, print_json_line, printable


def alerts(desk: DeskOption = Path(), as_json: JsonOption = False) -> None:
    """Show what has gone wrong lately, newest first. What staff have dealt with comes last."""
    latest = asyncio.run(_latest(desk))
    if as_json:
        for alert in latest:
            print_json_line(alert)
        return
    table = Table("Last seen (UTC)", "Times", "Kind", "Subject", "What", "ID", box=None)
    for alert in latest:
        what = f"{alert.text} (Dealt with by {alert.dealt_with_by}.)" if alert.dealt_with_by else alert.text
        cells = (f"{alert.last_at:%Y-%m-%d %H:%M}", alert.count, alert.kind, alert.subject, what, alert.trace_id)
        table.add_row(*(Text(printable(str(cell or "")), overflow="fold") for cell in cells))
    Console().print(table if latest else "No alerts.")


async def _latest(desk: Path) -> Sequence[AlertRow]:
    async with open_database(desk) as database:
        return await AlertStore(database).latest()
