"""Looks up a past turn from an ID given on the command line."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from adapters.store.turns import TurnStore
from bots.wiring.store import open_database
from core.tracing.trace import Trace, trace_id_in

PastedId = Annotated[list[str], typer.Argument(metavar="ID", help="A reply's ID, or its whole footer.")]


async def past_turn(desk: Path, pasted: list[str]) -> Trace:
    """Returns the trace of the turn with the pasted ID, or exits with code 1 if there is none."""
    trace_id = trace_id_in(" ".join(pasted))
    async with open_database(desk) as database:
        if found := await TurnStore(database).get(trace_id):
            return found
    print(f"No turn of this desk has the ID {trace_id!r}. Check the ID and --desk.", file=sys.stderr)
    raise typer.Exit(1)
