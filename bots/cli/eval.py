"""The `frontdesk eval` commands."""

import asyncio
import logging
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from bots.cli.common import DeskOption, JsonOption, print_json_line, printable
from bots.cli.eval_retrieval import retrieval
from bots.cli.eval_routing import routing
from bots.cli.trace import PastedId, find_past_turn
from bots.wiring.desk import open_test_desk
from core.base.errors import ConfigError
from core.desk.desk import DeskFiles, read_desk
from ops.scenarios.from_trace import CreatedScenario, make_scenario
from ops.scenarios.load import ScenarioCase, read_cases
from ops.scenarios.results import CaseResult, junit, run_case
from ops.scenarios.runner import open_scenario_runner

eval = typer.Typer()  # noqa: A001
eval.command()(routing)
eval.command()(retrieval)


@eval.callback(invoke_without_command=True)
def _scenarios(
    context: typer.Context,
    desk: DeskOption = Path(),
    only: Annotated[str, typer.Option(metavar="TEXT", help="Only those with this in their name or file name.")] = "",
    report: Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Also write JUnit XML.")] = None,
    misses: Annotated[bool, typer.Option("--misses", help="Show how each known miss differs.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Run the scenarios, with no change sent to the back end; exits 1 if one fails. Or measure routing or search."""
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"desk": desk}}
        return
    logging.getLogger("stamina").setLevel(logging.ERROR)  # Its retries come from faults that the scenarios simulate.
    files = read_desk(desk)
    cases = [
        case for case in read_cases(files) if only.casefold() in f"{case.file.name} {case.scenario.name}".casefold()
    ]
    if only and not cases:
        raise ConfigError(f"No scenario has `{only}` in its name or file name", file=desk / "scenarios")
    results = asyncio.run(_run(files, cases)) if cases else []
    for result in results:
        print_json_line(result) if as_json else _show(result, misses)
    print(_totals(results), file=sys.stderr if as_json else sys.stdout)
    if report:
        _write(report, junit(results))
    raise typer.Exit(any(result.status == "failed" for result in results))


@eval.command()
def add(pasted: PastedId, desk: DeskOption = Path()) -> None:
    """Turn the conversation that led to a reply into a scenario, with stand-ins for personal details."""
    made = asyncio.run(_make(desk, pasted))
    print(made.file)
    for turn in made.drifted:
        print(f"Turn {turn} now has another intent or outcome than the customer got. Check it.", file=sys.stderr)


async def _run(files: DeskFiles, cases: Sequence[ScenarioCase]) -> list[CaseResult]:
    async with open_test_desk(files) as (desk, services, _), open_scenario_runner(desk, services) as runner:
        return [await run_case(runner, case) for case in cases]


async def _make(folder: Path, pasted: list[str]) -> CreatedScenario:
    trace = await find_past_turn(folder, pasted)
    async with open_test_desk(read_desk(folder)) as (desk, services, store):
        return await make_scenario(trace, store, desk, services)


def _show(result: CaseResult, misses: bool) -> None:
    if result.status == "passed":
        return
    lines = [f"{result.status.replace('_', ' ').upper()} {result.file}:{result.line} {result.name}"]
    if result.status == "mended":
        lines.append("  It passes now: remove its `known_miss`.")
    elif result.status == "failed" or misses:
        lines.append(indent(str(result.miss), "  "))
    print(printable("\n".join(lines)))


def _totals(results: Sequence[CaseResult]) -> str:
    lines = []
    for kind, heading in (("conversation", "Conversations"), ("routing", "Routing cases")):
        if counts := Counter(result.status for result in results if result.kind == kind):
            passed = f"{counts['passed'] + counts['mended']} of {counts.total()} passed"
            lines.append(f"{heading}: {passed}, {counts['failed']} failed, {counts['known_miss']} known to miss.")
    return "\n".join(lines) or "There are no scenarios yet. `frontdesk eval add ID` makes one from a reply."


def _write(file: Path, content: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise ConfigError(f"It can't be written: {error.strerror}", fix="Name another file.", file=file) from error
