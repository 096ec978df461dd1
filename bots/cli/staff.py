"""The `frontdesk staff` commands."""

import asyncio
import re
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from adapters.store.connection import open_database
from adapters.store.repositories.accounts import AccountStore
from adapters.store.repositories.audit import AuditLog
from bots.cli.common import DeskOption
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.base.roles import account_name
from core.handoff.staff_actions import Actor
from ops.console import passwords
from ops.console.auth import LINK_LASTS, Auth, digest, link_to

staff = typer.Typer(help="Manage who can use the console and the API.", no_args_is_help=True)

_NAME = re.compile(r"\w[\w.-]{0,39}")
_TOKEN_ID_LENGTH = 8
_OPERATOR = Actor(id="terminal:operator", name="operator")

Name = Annotated[str, typer.Argument(metavar="NAME", parser=account_name, help="The account's name.")]
Address = Annotated[str, typer.Option("--url", help="The address at which staff reach `serve`.")]
_ADDRESS = "http://127.0.0.1:8080"


@dataclass(frozen=True)
class _Accounts:
    gate: Auth
    log: AuditLog

    async def need(self, name: str) -> None:
        if not await self.gate.accounts.get(name):
            raise ConfigError(f"No account is named {name!r}", fix="See `frontdesk staff list`, or check --desk.")

    async def audit(self, action: str, name: str, detail: str = "") -> None:
        await self.log.record(_OPERATOR, action, name, system_clock(), detail)

    async def print_link(self, name: str, address: str) -> None:
        await self.audit("make_link", name)
        print(f"This signs {name} in once, within an hour:", file=sys.stderr)
        print(link_to(address, await self.gate.issue("link", name, LINK_LASTS)))


def _run(desk: Path, work: Callable[[_Accounts], Awaitable[None]]) -> None:
    async def run() -> None:
        async with open_database(desk) as database:
            await work(_Accounts(Auth(AccountStore(database), system_clock), AuditLog(database)))

    asyncio.run(run())


@staff.command()
def add(name: Name, desk: DeskOption = Path(), address: Address = _ADDRESS) -> None:
    """Make an account, and print a link with which its owner signs in and sets a password."""
    if not _NAME.fullmatch(name):
        raise ConfigError(
            f"{name!r} can't be a name", fix="Use up to 40 letters, digits, dots, hyphens and underscores."
        )

    async def work(roster: _Accounts) -> None:
        if not await roster.gate.accounts.add(name, None, system_clock()):
            raise ConfigError(
                f"{name!r} has an account already", fix=f"For a new link, run `frontdesk staff link {name}`."
            )
        await roster.audit("add_account", name)
        await roster.print_link(name, address)

    _run(desk, work)


@staff.command()
def link(name: Name, desk: DeskOption = Path(), address: Address = _ADDRESS) -> None:
    """Print a one-time sign-in link."""

    async def work(roster: _Accounts) -> None:
        await roster.need(name)
        await roster.print_link(name, address)

    _run(desk, work)


@staff.command()
def password(name: Name, desk: DeskOption = Path()) -> None:
    """Set a password, typed or piped in, and sign the account out everywhere."""
    _run(desk, lambda roster: roster.need(name))
    if sys.stdin.isatty():
        typed = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        typed = sys.stdin.readline().rstrip("\r\n")
    if not passwords.is_acceptable(typed):
        raise ConfigError(
            f"A password has {passwords.SHORTEST} to {passwords.LONGEST} characters", fix="Choose another."
        )

    async def work(roster: _Accounts) -> None:
        await roster.gate.set_password(name, typed)
        await roster.audit("set_password", name)

    _run(desk, work)


@staff.command()
def remove(name: Name, desk: DeskOption = Path()) -> None:
    """Delete an account, with its sessions, links and tokens."""

    async def work(roster: _Accounts) -> None:
        await roster.need(name)
        await roster.gate.accounts.remove(name)
        await roster.audit("remove_account", name)

    _run(desk, work)


@staff.command()
def token(
    name: Name,
    desk: DeskOption = Path(),
    days: Annotated[int, typer.Option(min=1, max=3650, help="How long it works.")] = 365,
) -> None:
    """Print a new API token. It can't be shown again."""

    async def work(roster: _Accounts) -> None:
        await roster.need(name)
        secret = await roster.gate.issue("token", name, timedelta(days=days))
        token_id = digest(secret)[:_TOKEN_ID_LENGTH]
        await roster.audit("make_token", name, token_id)
        print(f"To end this token early: frontdesk staff revoke {token_id}", file=sys.stderr)
        print(secret)

    _run(desk, work)


@staff.command()
def revoke(
    token_id: Annotated[str, typer.Argument(metavar="ID", help="From `staff list`.")], desk: DeskOption = Path()
) -> None:
    """End an API token."""

    async def work(roster: _Accounts) -> None:
        tokens = await roster.gate.accounts.passes("token", system_clock())
        if not (found := next((one for one in tokens if one.digest[:_TOKEN_ID_LENGTH] == token_id), None)):
            raise ConfigError("No token has that ID", fix="See `frontdesk staff list`.")
        await roster.gate.accounts.revoke(found.digest)
        await roster.audit("revoke_token", found.account, token_id)

    _run(desk, work)


@staff.command("list")
def list_accounts(desk: DeskOption = Path()) -> None:
    """Show the accounts and their API tokens."""

    async def work(roster: _Accounts) -> None:
        tokens = await roster.gate.accounts.passes("token", system_clock())
        table = Table("Name", "Added", "Password", "API tokens", box=None, pad_edge=False)
        for account in await roster.gate.accounts.all():
            own = [one for one in tokens if one.account == account.name]
            listed = "\n".join(f"{one.digest[:_TOKEN_ID_LENGTH]} until {one.until:%Y-%m-%d}" for one in own)
            table.add_row(account.name, f"{account.created_at:%Y-%m-%d}", "set" if account.password else "none", listed)
        Console().print(table if table.rows else "No accounts. Make one with `frontdesk staff add NAME`.")

    _run(desk, work)
