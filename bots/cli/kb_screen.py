"""Shows the knowledge base's sync progress, status and search results in a terminal."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, TaskID
from rich.progress import Progress as Bars
from rich.table import Table
from rich.text import Text

from bots.cli.printable import printable
from bots.wiring.encoder import desk_encoder
from bots.wiring.knowledge import open_library
from bots.wiring.store import open_database
from core.answers.knowledge import Findings
from core.desk.desk import read_desk
from knowledge.index.index import heading_path
from knowledge.library import Library
from knowledge.progress import Progress
from knowledge.sources import Result
from knowledge.status import Status


@asynccontextmanager
async def synced_library(
    folder: Path, *, thorough: bool = False, to_search: bool = False
) -> AsyncIterator[tuple[Library, list[Result]]]:
    files = read_desk(folder)
    encoder = desk_encoder(files, lazily=not to_search)
    async with open_database(folder) as database, open_library(files, encoder, database) as library:
        with _progress_bars() as progress:
            results = await library.sync(progress, thorough=thorough)
        yield library, results


@contextmanager
def _progress_bars() -> Iterator[Progress]:
    console = Console(stderr=True)
    stages: dict[str, TaskID] = {}
    columns = (*Bars.get_default_columns(), MofNCompleteColumn())
    with Bars(*columns, console=console, transient=True, disable=not console.is_terminal) as bars:

        def progress(stage: str, done: int, total: int) -> None:
            if stage not in stages:
                stages[stage] = bars.add_task(stage)
                if bars.disable:
                    console.print(f"{stage}...")
            bars.update(stages[stage], completed=done, total=total)

        yield progress


def show_results(results: Sequence[Result]) -> None:
    for result in results:
        detail = result.problem or f"passages: {result.passages}"
        if result.problem and result.passages:
            detail += " Its last good version is still in use."
        print(printable(f"{result.change:<9}  {result.source}  {detail * (result.change != 'removed')}".rstrip()))


def show_status(status: Status) -> None:
    table = Table("Source", "Passages", "Languages", "Read (UTC)", "Problem", box=None, pad_edge=False)
    table.columns[0].overflow = "fold"
    for row in status.sources:
        when = f"{row.read_at:%Y-%m-%d %H:%M}" if row.read_at else "never"
        problem = Text(printable(row.problem or ""), "red")
        table.add_row(Text(printable(row.source)), str(row.passages), " ".join(row.languages), when, problem)
    Console().print(table)
    print(f"\nVersion:  {status.version}\nPassages: {status.passages}\nEncoder:  {status.encoder or 'none'}")
    print(f"Answers:  from a confidence of {status.min_confidence:g}")
    print(f"Weights:  {', '.join(f'{name} {weight:.1f}' for name, weight in status.scorer.rank.items())}")


def show_findings(findings: Findings, ms: float) -> None:
    console = Console(highlight=False)
    verdict = "Answerable" if findings.answerable else "Not answerable"
    console.print(f"[bold]{verdict}[/], confidence {findings.confidence:.2f}, {ms:.0f} ms")
    for rank, hit in enumerate(findings.hits, 1):
        reasons = sorted((reason for reason in hit.reasons if reason.points), key=lambda reason: -reason.points)
        why = ", ".join(f"{reason.signal} {reason.points:.1f}" for reason in reasons)
        console.print(Text(printable(f"\n{rank}. {hit.id}: {' > '.join(heading_path(hit))}"), "bold"))
        console.print(Padding.indent(Text(printable(hit.text)), 3))
        console.print(Padding.indent(Text(f"{sum(reason.points for reason in reasons):.1f} points: {why}", "dim"), 3))
