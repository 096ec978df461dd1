"""The `frontdesk trace` command, and the look-up of a past turn by its ID, which other commands share."""

import asyncio
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from pydantic import JsonValue
from rich.console import Console, Group
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from adapters.store.connection import open_database
from adapters.store.repositories.outbox import OutboxStore
from adapters.store.repositories.turns import TurnStore
from adapters.store.tables.conversations import DELIVERY_FIELDS, OutboxRow
from bots.cli.common import DeskOption, JsonOption, print_json_line, printable
from core.llm.prices import format_money
from core.tracing.trace import Step, Trace, trace_id_in

_CHARACTERS, _ITEMS = 160, 5

PastedId = Annotated[list[str], typer.Argument(metavar="ID", help="A reply's ID, or its whole footer.")]


async def find_past_turn(desk: Path, pasted: list[str]) -> Trace:
    """Returns the trace of the turn with the pasted ID, or exits with code 1 if there is none."""
    trace_id = trace_id_in(" ".join(pasted))
    async with open_database(desk) as database:
        if found := await TurnStore(database).get(trace_id):
            return found
    print(f"No turn of this desk has the ID {trace_id!r}. Check the ID and --desk.", file=sys.stderr)
    raise typer.Exit(1)


def trace(
    pasted: PastedId,
    desk: DeskOption = Path(),
    as_json: JsonOption = False,
    full: Annotated[bool, typer.Option("--full", help="Show long notes, such as prompts, whole.")] = False,
) -> None:
    """Explain one reply: every step of its turn, and its delivery."""
    found, deliveries = asyncio.run(_look_up(desk, pasted))
    if as_json:
        print_json_line(
            found.model_dump() | {"deliveries": [row.model_dump(include=DELIVERY_FIELDS) for row in deliveries]}
        )
    else:
        Console(highlight=False).print(draw_trace(found, deliveries, full=full))


async def _look_up(desk: Path, pasted: list[str]) -> tuple[Trace, Sequence[OutboxRow]]:
    found = await find_past_turn(desk, pasted)
    async with open_database(desk) as database:
        return found, await OutboxStore(database).of_turn(found.trace_id)


def draw_trace(trace: Trace, deliveries: Sequence[OutboxRow], *, full: bool) -> Group:
    facts = [
        ("Turn", f"{trace.trace_id} · {trace.at:%Y-%m-%d %H:%M:%S %Z} · desk version {trace.desk_version}"),
        ("User", f"{trace.user} · {trace.language}"),
        ("Input", trace.input),
        ("Reply", trace.reply),
        *([("Models", _used(trace, trace.currency))] if trace.tokens_in else []),
        *(("Delivery", _delivery(row)) for row in deliveries),
    ]
    root = Tree(
        Text(f"{trace.intent or 'no intent'} → {trace.outcome} in {trace.ms:.1f} ms", "bold"), guide_style="dim"
    )
    branches: dict[str | None, Tree] = {}
    for step in trace.steps:
        notes = [(name, _note(value, full)) for name, value in step.notes.items() if value not in (None, "", [], {})]
        branches[step.id] = branches.get(step.parent, root).add(Group(_heading(step, trace.currency), _columns(notes)))
    return Group(_columns(facts), "", root)


def _used(by: Step | Trace, currency: str) -> str:
    return f"tokens {by.tokens_in} in, {by.tokens_out} out" + (
        f", {format_money(by.cost, currency)}" if by.cost else ""
    )


def _heading(step: Step, currency: str) -> Text:
    marks = [
        step.cached and "cached",
        (step.tokens_in or step.tokens_out) and _used(step, currency),
        step.upstream and f"after {step.upstream}",
        f"input #{step.input_hash}",
        step.output_length and f"output {step.output_length} chars",
    ]
    return Text.assemble(
        (step.name, "bold red" if step.error else "bold cyan"),
        f" {step.ms:.1f} ms",
        ("".join(f" · {mark}" for mark in marks if mark), "dim"),
        (f"\nfailed: {printable(step.error)}" if step.error else "", "red"),
    )


def _columns(rows: Sequence[tuple[str, str]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for name, value in rows:
        table.add_row(Text(name), Text(printable(value)))
    return table


def _note(value: JsonValue, full: bool) -> str:
    """Formats a step's note, with one line for each item of a list. Long notes are cut unless `full` is set."""
    items = value if isinstance(value, list) else [value]
    lines = [_plain(item) for item in items]
    if full:
        return "\n".join(lines)
    shown = [" ".join(line[:_CHARACTERS].split()) + "…" * (len(line) > _CHARACTERS) for line in lines[:_ITEMS]]
    return "\n".join(shown + [f"… and {len(lines) - _ITEMS} more"] * (len(lines) > _ITEMS))


def _plain(value: JsonValue) -> str:
    match value:
        case str():
            return value
        case float():
            return f"{round(value, 3)}"
        case dict():
            return ", ".join(f"{key}: {_plain(item)}" for key, item in value.items() if item not in (None, "", [], {}))
        case list():
            return f"[{'; '.join(map(_plain, value))}]"
    return json.dumps(value)


def _delivery(row: OutboxRow) -> str:
    when = f" at {row.sent_at:%H:%M:%S}" if row.status == "sent" else ""
    return f"{row.kind} on {row.channel}: {row.status}{when}" + (f" ({row.error})" if row.error else "")
