"""Draws a turn's trace as a tree in the terminal."""

import json
from collections.abc import Sequence

from pydantic import JsonValue
from rich.console import Group
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from adapters.store.tables import OutboxRow
from bots.cli.printable import printable
from core.models.prices import money
from core.tracing.trace import Step, Trace

_CHARACTERS, _ITEMS = 160, 5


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
    return f"tokens {by.tokens_in} in, {by.tokens_out} out" + (f", {money(by.cost, currency)}" if by.cost else "")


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
