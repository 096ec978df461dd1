"""The `frontdesk gaps` command."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bots.cli.common import DeskOption, JsonOption, print_json_line, printable

if TYPE_CHECKING:
    from ops.gaps.gap import Gap

_NONE = "No open gaps. `serve` looks every hour, and `frontdesk jobs run gaps` looks now."


def gaps(
    desk: DeskOption = Path(),
    limit: Annotated[int, typer.Option(min=1, help="How many to show.")] = 30,
    as_json: JsonOption = False,
) -> None:
    """Show what the desk could not answer, the most asked first."""
    found = asyncio.run(_ranked(desk))
    if as_json:
        for gap in found[:limit]:
            print_json_line(gap)
        return
    table = Table("Asked", "Question", "Why", "Draft", "Last ID", box=None)
    table.columns[-1].no_wrap = True
    for gap in found[:limit]:
        reasons = "\n".join(f"{count} {reason.replace('_', ' ')}" for reason, count in gap.reasons.items())
        question, last = Text(printable(gap.question), overflow="fold"), max(gap.questions, key=lambda each: each.at)
        table.add_row(str(gap.count), question, reasons, "yes" if gap.has_draft else "", last.trace_id)
    table.caption = f"{len(found) - limit} more: raise --limit." if len(found) > limit else None
    Console().print(table if found else _NONE)


async def _ranked(desk: Path) -> list["Gap"]:
    from adapters.store.connection import open_database
    from adapters.store.repositories.gaps import GapStore
    from ops.gaps.gap import ranked_gaps

    async with open_database(desk) as database:
        return await ranked_gaps(GapStore(database))
