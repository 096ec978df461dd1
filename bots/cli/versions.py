"""The `frontdesk versions` commands."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from adapters.store.store import Store
from bots.cli.actor import operator
from bots.cli.options import DeskOption, JsonOption, print_json_line
from bots.cli.versions_screen import show_comparison, show_standing, show_versions
from bots.wiring.store import open_database
from core.clock import system_clock
from core.desk.rollout import Mode, Rollout
from core.errors import Mistake
from ops.versions.control import Control
from ops.versions.overview import overview

T = TypeVar("T")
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

    async def begin(control: Control) -> Rollout:
        if not (await control.store.versions.rollout()).live:
            await _catch_up(control)
        await control.try_candidate(share, operator())
        # This must come after the trial starts, or an edit that no running desk has seen would go live for everyone.
        await _catch_up(control)
        return await control.store.versions.rollout()

    show_standing(_with_control(desk, begin, catch_up=False))


@versions.command()
def compare(desk: DeskOption = Path(), as_json: JsonOption = False) -> None:
    """Compare the candidate with the live version."""
    comparison = _with_control(desk, lambda control: overview(control.store)).comparison
    if not comparison:
        raise Mistake("No candidate has had users", fix="Run `frontdesk versions try`, and edit the desk.")
    (print_json_line if as_json else show_comparison)(comparison)


@versions.command()
def promote(version: Named = "", desk: DeskOption = Path()) -> None:
    """Make the candidate live for everyone. Name it to be sure that nobody has edited it since."""
    show_standing(_with_control(desk, lambda control: control.promote(operator(), version)))


@versions.command()
def rollback(version: Named = "", desk: DeskOption = Path()) -> None:
    """End the candidate's trial; or else go back to the last live version, or a named one. The files stay."""
    show_standing(_with_control(desk, lambda control: control.roll_back(operator(), version)))


@versions.command()
def restore(version: Named = "", desk: DeskOption = Path()) -> None:
    """Write the live version, or a named one, to the desk's files. What they hold is stored first."""

    async def write(control: Control) -> Rollout:
        kept = await control.restore(version or (await control.store.versions.rollout()).live or "live", operator())
        print(f"What the files held is stored: `frontdesk versions restore {kept}` brings it back.")
        return await control.store.versions.rollout()

    show_standing(_with_control(desk, write))


@versions.command()
def mode(mode: Mode, desk: DeskOption = Path()) -> None:
    """`auto`: the bot replies. `drafts`: staff approve each reply first. `staff`: everything goes to staff."""
    show_standing(_with_control(desk, lambda control: control.switch(mode, operator())))


def _with_control(desk: Path, work: Callable[[Control], Awaitable[T]], *, catch_up: bool = True) -> T:
    async def run() -> T:
        async with open_database(desk) as database:
            control = Control(Store(database), desk, system_clock)
            if catch_up:
                await _catch_up(control)
            return await work(control)

    return asyncio.run(run())


async def _catch_up(control: Control) -> None:
    if mistake := await control.catch_up():
        print(f"The files have a mistake, so they are no version yet. {mistake}", file=sys.stderr)
