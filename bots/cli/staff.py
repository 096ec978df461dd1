"""The `frontdesk staff` commands."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from adapters.dispatch.staff_actions import StaffActions
from adapters.store.connection import open_database
from adapters.store.repositories.accounts import AccountStore
from adapters.store.store import Store
from bots.cli.common import DeskOption
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.base.roles import Role, account_name, is_account_name
from core.desk.desk import read_desk
from core.handoff.staff_actions import Actor
from ops.console import passwords
from ops.console.auth import Auth, digest, link_to
from ops.console.team import Team

staff = typer.Typer(help="Manage who can use the console and the API.", no_args_is_help=True)

_ROLES = "agent: tickets and traces. lead: also approvals, knowledge and reports. admin: everything."
_TOKEN_ID_LENGTH = 8
_OPERATOR = Actor(id="terminal:operator", name="operator")

Name = Annotated[str, typer.Argument(metavar="NAME", parser=account_name, help="The account's name.")]
Address = Annotated[str, typer.Option("--url", help="The address at which staff reach `serve`.")]
_ADDRESS = "http://127.0.0.1:8080"


def _run(desk: Path, work: Callable[[Team], Awaitable[None]]) -> None:
    async def run() -> None:
        async with open_database(desk) as database:
            store, gate = Store(database), Auth(AccountStore(database), system_clock)
            await work(Team(gate, store.audit, StaffActions(store, lambda: read_desk(desk), system_clock), _OPERATOR))

    asyncio.run(run())


async def _need(team: Team, name: str) -> None:
    if not await team.gate.accounts.get(name):
        raise ConfigError(f"No account is named {name!r}", fix="See `frontdesk staff list`, or check --desk.")


@staff.command()
def add(
    name: Name,
    desk: DeskOption = Path(),
    address: Address = _ADDRESS,
    role: Annotated[Role, typer.Option(help=_ROLES)] = "admin",
) -> None:
    """Make an account, and print an invitation with which its owner chooses a password."""
    if not is_account_name(name):
        raise ConfigError(
            f"{name!r} can't be a name", fix="Use up to 40 letters, digits, dots, hyphens and underscores."
        )

    async def work(team: Team) -> None:
        if not await team.add(name, role):
            raise ConfigError(
                f"{name!r} has an account already", fix=f"For a new link, run `frontdesk staff link {name}`."
            )
        print(f"With this, {name} ({role}) chooses a password. It works once, within three days:", file=sys.stderr)
        print(link_to(address, await team.link(name, is_invitation=True)))

    _run(desk, work)


@staff.command()
def link(name: Name, desk: DeskOption = Path(), address: Address = _ADDRESS) -> None:
    """Print a one-time sign-in link, with which its owner can also set a new password."""

    async def work(team: Team) -> None:
        await _need(team, name)
        print(f"This signs {name} in once, within an hour:", file=sys.stderr)
        print(link_to(address, await team.link(name)))

    _run(desk, work)


@staff.command("role")
def set_role(name: Name, role: Annotated[Role, typer.Argument(help=_ROLES)], desk: DeskOption = Path()) -> None:
    """Change an account's role. It holds at once, for the account's sessions and API tokens too."""

    async def work(team: Team) -> None:
        await _need(team, name)
        await team.set_role(name, role)

    _run(desk, work)


@staff.command()
def password(name: Name, desk: DeskOption = Path()) -> None:
    """Set a password, typed or piped in, and sign the account out everywhere."""
    _run(desk, lambda team: _need(team, name))
    if sys.stdin.isatty():
        typed = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        typed = sys.stdin.readline().rstrip("\r\n")
    if not passwords.is_acceptable(typed):
        raise ConfigError(
            f"A password has {passwords.SHORTEST} to {passwords.LONGEST} characters", fix="Choose another."
        )

    async def work(team: Team) -> None:
        await team.gate.set_password(name, typed)
        await team.audit("set_password", name)

    _run(desk, work)


@staff.command()
def remove(name: Name, desk: DeskOption = Path()) -> None:
    """Delete an account, with its sessions, links and tokens. Its tickets go back to the queue."""

    async def work(team: Team) -> None:
        await _need(team, name)
        await team.remove(name)

    _run(desk, work)


@staff.command()
def token(
    name: Name,
    desk: DeskOption = Path(),
    days: Annotated[int, typer.Option(min=1, max=3650, help="How long it works.")] = 365,
    write: Annotated[bool, typer.Option("--write", help="Let it also send messages and act on tickets.")] = False,
) -> None:
    """Print a new API token. It can't be shown again."""

    async def work(team: Team) -> None:
        await _need(team, name)
        secret = await team.gate.issue("token", name, timedelta(days=days), may_write=write)
        token_id = digest(secret)[:_TOKEN_ID_LENGTH]
        await team.audit("make_write_token" if write else "make_token", name, token_id)
        print(f"To end this token early: frontdesk staff revoke {token_id}", file=sys.stderr)
        print(secret)

    _run(desk, work)


@staff.command()
def revoke(
    token_id: Annotated[str, typer.Argument(metavar="ID", help="From `staff list`.")], desk: DeskOption = Path()
) -> None:
    """End an API token."""

    async def work(team: Team) -> None:
        tokens = await team.gate.accounts.passes("token", system_clock())
        if not (found := next((one for one in tokens if one.digest[:_TOKEN_ID_LENGTH] == token_id), None)):
            raise ConfigError("No token has that ID", fix="See `frontdesk staff list`.")
        await team.gate.accounts.revoke(found.digest)
        await team.audit("revoke_token", found.account, token_id)

    _run(desk, work)


@staff.command("list")
def list_accounts(desk: DeskOption = Path()) -> None:
    """Show the accounts and their API tokens."""

    async def work(team: Team) -> None:
        tokens = await team.gate.accounts.passes("token", system_clock())
        table = Table("Name", "Role", "Added", "Password", "API tokens", box=None, pad_edge=False)
        for account in await team.gate.accounts.all():
            own = [one for one in tokens if one.account == account.name]
            listed = "\n".join(
                f"{one.digest[:_TOKEN_ID_LENGTH]} until {one.until:%Y-%m-%d}" + ", writes" * one.may_write
                for one in own
            )
            added, has_password = f"{account.created_at:%Y-%m-%d}", "set" if account.password else "none"
            table.add_row(account.name, account.role, added, has_password, listed)
        Console().print(table if table.rows else "No accounts. Make one with `frontdesk staff add NAME`.")

    _run(desk, work)
