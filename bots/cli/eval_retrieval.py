"""The `frontdesk eval retrieval` command."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from bots.cli.common import DeskOption, JsonOption, print_json_line, printable
from bots.cli.kb import synced_library
from core.base.errors import ConfigError
from knowledge.base import KnowledgeBase
from knowledge.ranking.labels import Labelled, read_calibration, read_labelled
from ops.evaluation.retrieval import RetrievalReport, RetrievalTrial, cross_validate, report, try_question

_ROWS_HELP = "JSONL or CSV rows of `text` and `relevant`. Without it, calibration/retrieval.jsonl is cross-validated."


def retrieval(
    rows: Annotated[Path | None, typer.Argument(help=_ROWS_HELP)] = None,
    desk: DeskOption = Path(),
    json: JsonOption = False,
) -> None:
    """Measure search on labelled questions: hits, precision by confidence, confusions and latency."""
    (print_json_line if json else _show)(asyncio.run(_measure(desk, rows)))


async def _measure(desk: Path, file: Path | None) -> RetrievalReport:
    async with synced_library(desk, to_search=True) as (library, _):
        base, learnt = library.current, read_calibration(desk)
        if file:
            trials = await _on_file(base, file, learnt)
        elif usable := [row for row in learnt if not row.relevant or base.passages(row.relevant)]:
            trials = await cross_validate(base, usable, library.indexer.embedder() if base.encoder else None)
        else:
            fix = "Fill calibration/retrieval.jsonl, or name a file: frontdesk eval retrieval ROWS."
            raise ConfigError("There are no labelled questions to measure on", fix=fix, file=desk / "calibration")
    return report(trials, base.min_confidence)


async def _on_file(base: KnowledgeBase, file: Path, learnt: list[Labelled]) -> list[RetrievalTrial]:
    rows = read_labelled(file)
    if not rows:
        raise ConfigError("There are no rows in it", fix="Add rows of `text` and `relevant`.", file=file)
    for line, row in rows.items():
        if row.relevant and not base.passages(row.relevant):
            fix = "Give a row's `id` or a path under docs/, as `frontdesk kb search` shows them."
            raise ConfigError(f"Nothing in the index is called `{row.relevant[0]}`", fix=fix, file=file, line=line)
    texts = {base.fold(row.text) for row in learnt}
    if seen := sum(base.fold(row.text) in texts for row in rows.values()):
        print(f"The search has learnt from {seen} of these {len(rows)} rows, which flatters it.", file=sys.stderr)
    return [await try_question(base, row) for row in rows.values()]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def _show(result: RetrievalReport) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"First hit right {_percent(result.hit1)}, one of the first five {_percent(result.hit5)}")
    console.print(f"{result.rows} rows, p50 {result.p50_ms:.1f} ms, p99 {result.p99_ms:.1f} ms")
    table = Table("min_confidence", "Answers right", "Answerable answered", "Unanswerable declined")
    for row in result.thresholds:
        least = f"{row.min_confidence:g}{' (in use)' if row.min_confidence == result.min_confidence else ''}"
        table.add_row(least, *map(_percent, (row.precision, row.answered, row.declined)))
    console.print(table)
    if result.confusions:
        table = Table(Column("Wanted", overflow="fold"), Column("Got", overflow="fold"), "Rows", "For example")
        for each in result.confusions:
            cells = (each.wanted or "(none)", each.got or "(none)", str(each.rows), each.example)
            table.add_row(*map(printable, cells))
        console.print(table)
