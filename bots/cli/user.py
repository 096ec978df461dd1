"""The `frontdesk user` commands."""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from adapters.store.connection import open_database
from adapters.store.maintenance.user_data import UserData
from adapters.store.store import Store
from bots.cli.actor import current_operator
from bots.cli.common import DeskOption, print_json_line, printable
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.base.ids import UserId
from core.desk.desk import read_desk
from core.handoff.staff_posts import StaffFormatter
from core.tracing.trace import trace_id_in

user = typer.Typer(no_args_is_help=True, help="Export or erase all that is stored of one user.")

Who = Annotated[
    list[str],
    typer.Argument(metavar="USER", help="A user's ID, as telegram:42; or the ID of a reply or ticket of theirs."),
]

_CHANNELS = ("slack", "telegram", "web", "terminal")


@user.command()
def export(who: Who, desk: DeskOption = Path()) -> None:
    """Print a user's data as one JSON object. Exits 1 if there is none."""

    async def run() -> None:
        async with open_database(desk) as database:
            users, now = UserData(store := Store(database)), system_clock()
            found = await _find(users, " ".join(who))
            await store.audit.record(current_operator(), "export_user", found, now)
            print_json_line(
                {"user": found, "exported_at": now, "data": await asyncio.to_thread(users.export_rows, found)}
            )

    asyncio.run(run())


@user.command()
def erase(
    who: Who,
    desk: DeskOption = Path(),
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
) -> None:
    """Erase a user's data for good. Exits 1 if there is none, or if you say no."""
    notice = StaffFormatter(read_desk(desk)).label("staff_erased")

    async def look() -> tuple[UserId, Counter[str]]:
        async with open_database(desk) as database:
            found = await _find(users := UserData(Store(database)), " ".join(who))
            return found, await users.count(found)

    async def wipe() -> Counter[str]:
        async with open_database(desk) as database:
            await (users := UserData(Store(database))).erase(found, current_operator(), notice, system_clock())
            return await users.count(found)

    found, held = asyncio.run(look())
    name = printable(found)
    print(f"Rows of {name}: {', '.join(f'{table} {count}' for table, count in sorted(held.items()))}.", file=sys.stderr)
    if not (yes or _agrees("Erase them for good? A backup would still hold them. [y/N] ")):
        print("Nothing was erased.", file=sys.stderr)
        raise typer.Exit(1)
    left = asyncio.run(wipe())
    print(f"Erased the data of {name}.")
    if left["inbox"]:
        print(f"Messages that are new or still wait for an answer were left: {left['inbox']}. Erase again after it.")


def _agrees(question: str) -> bool:
    print(question, end="", file=sys.stderr, flush=True)
    if not (answer := sys.stdin.readline()):
        print(file=sys.stderr)
        raise ConfigError("Nobody answered, so nothing was erased", fix="In a script, add --yes.")
    return answer.strip().lower() in ("y", "yes")


async def _find(users: UserData, given: str) -> UserId:
    if await users.count(UserId(given := given.strip())):
        return UserId(given)
    if given and (found := await users.behind(trace_id_in(given))):
        return found
    meant = [full for channel in _CHANNELS if await users.count(full := UserId(f"{channel}:{given}"))]
    hint = f"Did you mean {printable(' or '.join(meant))}?" if meant else "Check the ID and --desk."
    print(f"This desk holds nothing of a user, reply or ticket {given!r}. {hint}", file=sys.stderr)
    raise typer.Exit(1)
