"""The `frontdesk eval routing` command."""

import asyncio
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table

from bots.cli.common import DeskOption, JsonOption, print_json_line
from core.base.errors import ConfigError
from core.files.explain import suggest

if TYPE_CHECKING:
    from core.desk.desk import DeskFiles
    from core.routing.intents import Example
    from ops.evaluation.routing import RoutingReport, RoutingTrial

_FOLDS = 5
_ROWS_HELP = "JSONL or CSV rows of `text` and `intent`. Without it, calibration/routing.jsonl is cross-validated."


def routing(
    rows: Annotated[Path | None, typer.Argument(help=_ROWS_HELP)] = None,
    desk: DeskOption = Path(),
    json: JsonOption = False,
) -> None:
    """Measure routing on labelled messages: accuracy, tiers, confidence, confusions and latency."""
    from core.desk.desk import read_desk
    from ops.evaluation.routing import report

    files = read_desk(desk)
    result = report(asyncio.run(_on_file(files, rows) if rows else _cross_validated(files)))
    if json:
        print_json_line(result)
    else:
        _show(result)


async def _on_file(files: "DeskFiles", file: Path) -> list["RoutingTrial"]:
    from adapters.encoder.loader import desk_encoder
    from bots.wiring.routing import build_router
    from core.routing.examples import read_labelled, read_questions
    from ops.evaluation.timed_routing import timed_routing

    rows = read_labelled(file, files.intents)
    if not rows:
        raise ConfigError("There are no rows in it", fix="Add rows of `text` and `intent`.", file=file)
    for line, row in rows.items():
        if row.intent and row.intent not in files.intents:
            fix = suggest(row.intent, files.intents)
            raise ConfigError(f"There is no intent named `{row.intent}`", fix=fix, file=file, line=line)
    learnt = [*files.examples, *read_questions(files.folder / "calibration", files.intents)]
    texts = {files.fold(example.text) for example in learnt}
    if seen := sum(files.fold(row.text) in texts for row in rows.values()):
        print(f"The router has learnt from {seen} of these {len(rows)} rows, which flatters it.", file=sys.stderr)
    router = await build_router(files, desk_encoder(files))
    async with timed_routing(files) as timed_route:
        return [(row, await timed_route(router, row.text)) for row in rows.values()]


async def _cross_validated(files: "DeskFiles") -> list["RoutingTrial"]:
    """Routes each calibration question with a router that was trained without that question."""
    from adapters.encoder.loader import desk_encoder
    from bots.wiring.routing import build_router
    from core.routing.examples import read_questions
    from ops.evaluation.timed_routing import timed_routing

    questions = read_questions(files.folder / "calibration", files.intents)
    if not questions:
        fix = "Fill calibration/routing.jsonl, or name a file: frontdesk eval routing ROWS."
        raise ConfigError("There are no labelled messages to measure on", fix=fix, file=files.folder / "calibration")
    alike: dict[str, list[Example]] = {}
    for question in questions:
        alike.setdefault(files.fold(question.text), []).append(question)
    trials: list[RoutingTrial] = []
    encoder = desk_encoder(files)
    await build_router(files, encoder)  # This encodes the examples once for all the folds.
    async with timed_routing(files) as timed_route:
        for fold in range(min(_FOLDS, len(alike))):
            held_out = [question for repeats in list(alike.values())[fold::_FOLDS] for question in repeats]
            router = await build_router(files, encoder, without=frozenset(held_out))
            trials += [(row, await timed_route(router, row.text)) for row in held_out]
    return trials


def _show(report: "RoutingReport") -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    figures = {
        "Accuracy": report.accuracy,
        "in scope": report.in_scope_accuracy,
        "out of scope caught": report.out_of_scope_recall,
    }
    console.print(", ".join(f"{name} {value:.1%}" for name, value in figures.items() if value is not None))
    console.print(f"{report.rows} rows, p50 {report.p50_ms:.1f} ms, p99 {report.p99_ms:.1f} ms")
    for heading, slices in (("Tier", report.tiers), ("Confidence", report.confidence_bands)):
        table = Table(heading, "Rows", "Share", "Right", "Mean confidence")
        for name, part in slices.items():
            table.add_row(name, str(part.rows), f"{part.share:.0%}", f"{part.accuracy:.1%}", f"{part.confidence:.1%}")
        console.print(table)
    if report.confusions:
        table = Table("Wanted", "Got", "Rows", "For example")
        for each in report.confusions:
            table.add_row(each.wanted or "(none)", each.got or "(none)", str(each.rows), each.example)
        console.print(table)
