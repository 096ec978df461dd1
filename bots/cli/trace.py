"""The `frontdesk trace` command."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from adapters.store.outbox import OutboxStore
from adapters.store.tables import OutboxRow
from bots.cli.options import DeskOption, JsonOption, print_json_line
from bots.cli.past_turn import PastedId, past_turn
from bots.cli.trace_tree import draw_trace
from bots.wiring.store import open_database
from core.tracing.trace import Trace

_DELIVERY = {"kind", "channel", "status", "created_at", "sent_at", "failures", "error"}


def trace(
    pasted: PastedId,
    desk: DeskOption = Path(),
    as_json: JsonOption = False,
    full: Annotated[bool, typer.Option("--full", help="Show long notes, such as prompts, whole.")] = False,
) -> None:
    """Explain one reply: every step of its turn, and its delivery."""
    found, deliveries = asyncio.run(_look_up(desk, pasted))
    if as_json:
        print_json_line(found.model_dump() | {"deliveries": [row.model_dump(include=_DELIVERY) for row in deliveries]})
    else:
        Console(highlight=False).print(draw_trace(found, deliveries, full=full))


async def _look_up(desk: Path, pasted: list[str]) -> tuple[Trace, Sequence[OutboxRow]]:
    found = await past_turn(desk, pasted)
    async with open_database(desk) as database:
        return found, await OutboxStore(database).of_turn(found.trace_id)
