"""The `frontdesk kb` commands."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel
from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, TaskID
from rich.progress import Progress as Bars
from rich.table import Table
from rich.text import Text

from adapters.encoder.loader import desk_encoder
from adapters.store.connection import open_database
from bots.cli.common import DeskOption, JsonOption, print_json_line, printable, read_json_lines
from bots.wiring.desk import open_library
from core.base.errors import ConfigError
from core.desk.desk import read_desk
from core.desk.knowledge import Passage, SearchResults
from core.files.explain import suggest
from core.text.language import detect_language
from knowledge.library import Library
from knowledge.ports import Progress
from knowledge.sources import SourceReport, SyncResult, summary
from knowledge.status import SourceStatus, Status

_TABLE_KINDS = {"faq": "an FAQ", "rows": "one passage for each row", "pairs": "labels and values"}


@asynccontextmanager
async def synced_library(
    folder: Path, *, thorough: bool = False, to_search: bool = False, allow_removal: bool = False
) -> AsyncIterator[tuple[Library, list[SyncResult]]]:
    files = read_desk(folder)
    encoder = desk_encoder(files, lazily=not to_search)
    async with open_database(folder) as database, open_library(files, encoder, database) as library:
        with _progress_bars() as progress:
            known = [source.name for source in await library.store.load()] if allow_removal else []
            results = await library.sync(progress, thorough=thorough, confirmed=known)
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


def show_results(results: Sequence[SyncResult]) -> None:
    for result in results:
        detail = result.problem or f"passages: {result.passages}"
        if result.problem and result.passages:
            detail += " Its last good version is still in use."
        print(printable(f"{result.change:<9}  {result.source}  {detail * (result.change != 'removed')}".rstrip()))
        _show_notices(result, " " * 11)


def _show_notices(report: SourceReport, indent: str = "") -> None:
    for label, notices in (("Warning", report.warnings), ("Left out", report.left_out)):
        for notice in notices:
            print(printable(f"{indent}{label}: {notice.text()}"))


def show_source(source: SourceStatus, passages: Sequence[Passage]) -> None:
    print(printable(f"{source.source}  passages: {source.passages}  {source.problem or ''}".rstrip()))
    _show_notices(source)
    for table in source.tables:
        columns = ", ".join(f"{name} ({role})" for name, role in table.columns.items())
        print(printable(f"Table {table.name}".rstrip() + f", read as {_TABLE_KINDS[table.kind]}: {columns}"))
    console = Console(highlight=False, soft_wrap=True)
    for passage in passages:
        console.print(Text(printable(f"\n{' > '.join(passage.path)}"), "bold"))
        print(printable(passage.text))


def show_status(status: Status) -> None:
    table = Table("Source", "Passages", "Languages", "Read (UTC)", "Problem", box=None, pad_edge=False)
    table.columns[0].overflow = "fold"
    for row in status.sources:
        when = f"{row.read_at:%Y-%m-%d %H:%M}" if row.read_at else "never"
        problem = Text(printable(row.problem or ""), "red")
        table.add_row(Text(printable(row.source)), str(row.passages), " ".join(row.languages), when, problem)
    Console().print(table)
    for scope in status.empty_scopes:
        print(printable(f"{scope}."))
    print(f"\nVersion:  {status.version}\nPassages: {status.passages}\nEncoder:  {status.encoder or 'none'}")
    print(f"Answers:  from a confidence of {status.min_confidence:g}")
    print(f"Weights:  {', '.join(f'{name} {weight:.1f}' for name, weight in status.scorer.rank.items())}")


def show_findings(findings: SearchResults, ms: float) -> None:
    console = Console(highlight=False)
    verdict = "Answerable" if findings.answerable else "Not answerable"
    console.print(f"[bold]{verdict}[/], confidence {findings.confidence:.2f}, {ms:.0f} ms")
    for rank, hit in enumerate(findings.hits, 1):
        reasons = sorted((reason for reason in hit.reasons if reason.points), key=lambda reason: -reason.points)
        why = ", ".join(f"{reason.signal} {reason.points:.1f}" for reason in reasons)
        console.print(Text(printable(f"\n{rank}. {hit.id}: {' > '.join(hit.path)}"), "bold"))
        console.print(Padding.indent(Text(printable(hit.text)), 3))
        console.print(Padding.indent(Text(f"{sum(reason.points for reason in reasons):.1f} points: {why}", "dim"), 3))


kb = typer.Typer(help="Fill, inspect and search the knowledge base.", no_args_is_help=True)


class _Line(BaseModel):
    text: str


@kb.command()
def sync(
    desk: DeskOption = Path(),
    json: JsonOption = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit 2 if a source can't be read.")] = False,
    allow_removal: Annotated[bool, typer.Option("--allow-removal", help="Let most sources go at once.")] = False,
) -> None:
    """Bring the index in line with docs/ and the web pages in desk.yaml."""

    async def run() -> None:
        async with synced_library(desk, thorough=True, allow_removal=allow_removal) as (library, results):
            if json:
                for result in results:
                    print_json_line(result)
            else:
                show_results(results)
            print(f"{summary(results)} Version: {library.current.version}.", file=sys.stderr)
        if strict and any(result.change == "failed" for result in results):
            raise typer.Exit(2)

    asyncio.run(run())


@kb.command()
def status(desk: DeskOption = Path(), json: JsonOption = False) -> None:
    """Show what is indexed, what failed, and the weights that rank it."""

    async def run() -> None:
        async with synced_library(desk) as (library, _):
            (print_json_line if json else show_status)(await library.status())

    asyncio.run(run())


@kb.command()
def show(
    file: Annotated[str, typer.Argument(help="A path under docs/, or a page's address.")],
    desk: DeskOption = Path(),
    json: JsonOption = False,
) -> None:
    """Show a source's passages as customers get them, how its tables were read, and what was left out."""

    async def run() -> None:
        async with synced_library(desk) as (library, results):
            sources = {source.source: source for source in (await library.status()).sources}
            names = (file, file.replace("\\", "/").partition("docs/")[2])
            if not (name := next((each for each in names if each in sources), None)):
                skipped = next((each.problem for each in results if each.source in names), None)
                raise ConfigError(f"{file} is not in the knowledge base", fix=skipped or suggest(file, sources))
            passages = await library.passages_of(name)
        if json:
            print_json_line(sources[name].model_dump() | {"passages": passages})
        else:
            show_source(sources[name], passages)

    asyncio.run(run())


@kb.command()
def search(
    question: Annotated[str | None, typer.Argument(help="Without it, one a line is read from stdin.")] = None,
    desk: DeskOption = Path(),
    json: JsonOption = False,
    scope: Annotated[list[str] | None, typer.Option(help="Only within this, such as 'faq*.md#Fees'.")] = None,
) -> None:
    """Show the best passages for a question, and why they rank so."""
    if question is not None:
        questions = iter([question])
    elif json:
        questions = (line.text for line in read_json_lines(_Line))
    else:
        questions = (line.strip() for line in sys.stdin if line.strip())

    async def run() -> None:
        async with synced_library(desk, to_search=True) as (library, _):
            for text in questions:
                began = time.perf_counter()
                findings = await library.current.search(
                    text, scope=scope or (), language=detect_language(text), explain=True
                )
                ms = round((time.perf_counter() - began) * 1000, 3)
                if json:
                    print_json_line(findings.model_dump() | {"ms": ms})
                else:
                    show_findings(findings, ms)

    asyncio.run(run())
