"""The `frontdesk versions` commands."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.table import Column, Table

from adapters.store.connection import open_database
from adapters.store.store import Store
from bots.cli.actor import current_operator
from bots.cli.common import DeskOption, JsonOption, print_json_line, printable
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.desk.rollout import Mode, Rollout
from ops.versions.comparison import FEWEST_USERS, Comparison
from ops.versions.control import VersionControl
from ops.versions.overview import Overview, overview

T = TypeVar("T")

_MODES = {
    "auto": "The bot replies by itself.",
    "drafts": "Each reply waits for staff's approval. `frontdesk versions mode auto` ends that.",
    "staff": "Every message goes to staff. `frontdesk versions mode auto` ends that.",
}
_FIGURES = {
    "users": "Users",
    "turns": "Turns",
    "no_answer": "Had no answer",
    "handoff": "Went to staff",
    "error": "Met a fault",
    "refused": "Refused",
    "unhelpful": "Rated unhelpful",
    "ms": "Time a turn (ms)",
}
_VERDICTS = {
    "too_few": f"Too early to tell: each version needs {FEWEST_USERS} users.",
    "unclear": "No difference is larger than chance would make.",
    "better": "The candidate is clearly better in something, and clearly worse in nothing.",
    "worse": "The candidate is clearly worse in something.",
}
Named = Annotated[str, typer.Argument(metavar="[VERSION]", show_default=False, help="Its ID, or the start of it.")]

versions = typer.Typer()


@versions.callback(invoke_without_command=True)
def _versions(context: typer.Context, desk: DeskOption = Path(), as_json: JsonOption = False) -> None:
    """Show the desk's versions; try one on some users, promote it or roll back; or bring staff in."""
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"desk": desk, "as_json": as_json}}
        return
    found = _with_control(desk, lambda control: overview(control.store))
    (print_json_line if as_json else show_versions)(found)


@versions.command("try")
def try_candidate(
    share: Annotated[int, typer.Option(min=0, max=100, help="The candidate's users, in percent.")] = 10,
    desk: DeskOption = Path(),
) -> None:
    """Hold the live version, and give a share of users to what the files hold, now and after each edit."""

    async def begin(control: VersionControl) -> Rollout:
        if not (await control.store.versions.rollout()).live:
            await _catch_up(control)
        await control.try_candidate(share, current_operator())
        # This must come after the trial starts, or an edit that no running desk has seen would go live for everyone.
        await _catch_up(control)
        return await control.store.versions.rollout()

    show_rollout(_with_control(desk, begin, catch_up=False))


@versions.command()
def compare(desk: DeskOption = Path(), as_json: JsonOption = False) -> None:
    """Compare the candidate with the live version."""
    comparison = _with_control(desk, lambda control: overview(control.store)).comparison
    if not comparison:
        raise ConfigError("No candidate has had users", fix="Run `frontdesk versions try`, and edit the desk.")
    (print_json_line if as_json else show_comparison)(comparison)


@versions.command()
def promote(version: Named = "", desk: DeskOption = Path()) -> None:
    """Make the candidate live for everyone. Name it to be sure that nobody has edited it since."""

    async def make_live(control: VersionControl) -> Rollout:
        weakenings = (await control.store.versions.rollout()).weakenings
        promoted = await control.promote(current_operator(), version)
        if weakenings:
            print(printable(f"This version protects customers less. {' '.join(weakenings)}"))
        return promoted

    show_rollout(_with_control(desk, make_live))


@versions.command()
def rollback(version: Named = "", desk: DeskOption = Path()) -> None:
    """End the candidate's trial; or else go back to the last live version, or a named one. The files stay."""
    show_rollout(_with_control(desk, lambda control: control.roll_back(current_operator(), version)))


@versions.command()
def restore(version: Named = "", desk: DeskOption = Path()) -> None:
    """Write the live version, or a named one, to the desk's files. What they hold is stored first."""

    async def write(control: VersionControl) -> Rollout:
        kept = await control.restore(
            version or (await control.store.versions.rollout()).live or "live", current_operator()
        )
        print(f"What the files held is stored: `frontdesk versions restore {kept}` brings it back.")
        return await control.store.versions.rollout()

    show_rollout(_with_control(desk, write))


@versions.command()
def mode(mode: Mode, desk: DeskOption = Path()) -> None:
    """`auto`: the bot replies. `drafts`: staff approve each reply first. `staff`: everything goes to staff."""
    show_rollout(_with_control(desk, lambda control: control.switch(mode, current_operator())))


def _with_control(desk: Path, work: Callable[[VersionControl], Awaitable[T]], *, catch_up: bool = True) -> T:
    async def run() -> T:
        async with open_database(desk) as database:
            control = VersionControl(Store(database), desk, system_clock)
            if catch_up:
                await _catch_up(control)
            return await work(control)

    return asyncio.run(run())


async def _catch_up(control: VersionControl) -> None:
    if mistake := await control.catch_up():
        print(f"The files have a mistake, so they are no version yet. {mistake}", file=sys.stderr)


def show_rollout(rollout: Rollout | Overview) -> None:
    print(f"Live: {rollout.live or 'no version yet'}")
    if rollout.weakenings:
        print(f"Candidate: {rollout.candidate}, which the files hold. It protects customers less:")
        print(*(f"  {printable(sentence)}" for sentence in rollout.weakenings), sep="\n")
        print("No user gets it unless you `promote` it. If it is a mistake, mend the files or `restore` them.")
    elif rollout.candidate:
        print(f"Candidate: {rollout.candidate}, which the files hold, for {rollout.share}% of users.")
        print("Edits change the candidate, until you `promote` it or `restore` the live version to the files.")
    elif rollout.share:
        print(f"The next edit becomes the candidate, for {rollout.share}% of users.")
    else:
        print("Edits go live as they are saved.")
    print(_MODES[rollout.mode])


def show_versions(found: Overview) -> None:
    show_rollout(found)
    table = Table(Column("Version", no_wrap=True), "Stored (UTC)", "", Column("Changed", overflow="fold"), box=None)
    for each in found.versions:
        role = {found.live: "live", found.candidate: "candidate"}.get(each.id, "" if each.usable else "broken")
        table.add_row(each.id, f"{each.stored_at:%Y-%m-%d %H:%M}", role, printable(", ".join(each.changed)))
    Console(markup=False, highlight=False).print("", table)


def show_comparison(comparison: Comparison) -> None:
    sides = (Column(name, justify="right") for name in (f"Live {comparison.live}", f"Candidate {comparison.candidate}"))
    table = Table("", *sides, "", box=None)
    for figure in comparison.figures:
        mark = figure.verdict if figure.verdict in ("better", "worse") else ""
        table.add_row(_FIGURES[figure.name], figure.shown(figure.live), figure.shown(figure.candidate), mark)
    Console(markup=False, highlight=False).print(table)
    print(f"\nSince {comparison.since:%Y-%m-%d %H:%M} UTC. {_VERDICTS[comparison.verdict]}")
