"""The `frontdesk kb` commands."""

import asyncio
import sys
import time
from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel

from bots.cli.kb_screen import show_findings, show_results, show_status, synced_library
from bots.cli.options import DeskOption, JsonOption, print_json_line, read_json_lines
from core.text.language import detect
from knowledge.sources import summary

kb = typer.Typer(help="Fill, inspect and search the knowledge base.", no_args_is_help=True)


class _Line(BaseModel):
    text: str


@kb.command()
def sync(
    desk: DeskOption = Path(),
    json: JsonOption = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit 2 if a source can't be read.")] = False,
) -> None:
    """Bring the index in line with docs/ and the web pages in desk.yaml."""

    async def run() -> None:
        async with synced_library(desk, thorough=True) as (library, results):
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
                findings = await library.current.search(text, scope=scope or (), language=detect(text), explain=True)
                ms = round((time.perf_counter() - began) * 1000, 3)
                if json:
                    print_json_line(findings.model_dump() | {"ms": ms})
                else:
                    show_findings(findings, ms)

    asyncio.run(run())
