import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from adapters.store.outbox import OutboxStore
from adapters.store.tables import OutboxRow
from adapters.store.turns import TurnStore
from bots.cli.options import DeskOption, JsonOption, print_json_line
from bots.cli.trace_tree import draw_trace
from bots.wiring.store import open_database
from core.ids import TraceId
from core.tracing.trace import Trace, trace_id_in

_DELIVERY = {"kind", "channel", "status", "created_at", "sent_at", "failures", "error"}


def trace(
    pasted: Annotated[list[str], typer.Argument(metavar="ID", help="A reply's ID, or its whole footer.")],
    desk: DeskOption = Path(),
    as_json: JsonOption = False,
    full: Annotated[bool, typer.Option("--full", help="Show long notes, such as prompts, whole.")] = False,
) -> None:
    """Explain one reply: every step of its turn, and its delivery."""
    trace_id = trace_id_in(" ".join(pasted))
    found, deliveries = asyncio.run(_look_up(desk, trace_id))
    if found is None:
        print(f"No turn in {desk.resolve()} has the ID {trace_id!r}. Check the ID and --desk.", file=sys.stderr)
        raise typer.Exit(1)
    if as_json:
        print_json_line(found.model_dump() | {"deliveries": [row.model_dump(include=_DELIVERY) for row in deliveries]})
    else:
        Console(highlight=False).print(draw_trace(found, deliveries, full=full))


async def _look_up(desk: Path, trace_id: TraceId) -> tuple[Trace | None, Sequence[OutboxRow]]:
    async with open_database(desk) as database:
        return await TurnStore(database).get(trace_id), await OutboxStore(database).of_turn(trace_id)
