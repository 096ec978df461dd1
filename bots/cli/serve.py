"""The `frontdesk serve` command."""

import asyncio
import socket
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer
import uvloop

from adapters.channel import Channel
from adapters.serve_lock import serve_lock
from adapters.store.connection import database_url, open_database
from adapters.store.store import Store
from bots.cli.common import DeskOption
from bots.wiring.server import ServerRole, run_server
from core.base.errors import ConfigError
from core.desk.desk import DeskFiles, read_desk
from ops.console.auth import Auth, link_to


def serve(
    desk: DeskOption = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8080,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    sign_in: Annotated[bool, typer.Option("--sign-in", help="Always print a sign-in link for the console.")] = False,
    role: Annotated[
        list[ServerRole] | None, typer.Option(help="In a cluster, only this part of the work. Repeatable.")
    ] = None,
) -> None:
    """Answer customers on every channel that is set up, and run the scheduled jobs."""
    files = _read(desk)
    is_shared = database_url(desk) is not None
    if role and not is_shared:
        raise ConfigError("Roles are for a cluster", fix="Set FRONTDESK_DATABASE_URL, or leave --role out.")
    roles = frozenset(role or ServerRole)
    with nullcontext() if is_shared else serve_lock(desk), _listen(host, port) as listener:
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"

        async def announce(channels: Sequence[Channel], gate: Auth) -> None:
            lines = [
                f"Serving {desk} at {address}, on: {', '.join(channel.name for channel in channels) or 'no channel'}"
            ]
            if ServerRole.INGRESS not in roles:
                lines.append("With no ingress role, that address answers only /healthz, /readyz and /metrics.")
            else:
                if any(channel.name == "web" for channel in channels):
                    lines.append(f"Web chat: {address}/")
                lines.append(f"Console: {address}/console")
                if secret := await gate.first_sign_in_link(always=sign_in):
                    lines.append(f"Sign in once, within an hour: {link_to(address, secret)}")
            if not channels:
                lines.append("Set TELEGRAM_BOT_TOKEN or SLACK_BOT_TOKEN in .env, or `web_chat: true` in desk.yaml.")
            print("\n".join(lines), flush=True)

        uvloop.run(run_server(files, listener, announce, roles))


def _read(desk: Path) -> DeskFiles:
    """Reads the desk's files. If they have an error, the message also says how to restore the live version."""
    try:
        return read_desk(desk)
    except ConfigError as mistake:
        if not (live := asyncio.run(_live_version(desk))):
            raise
        way_back = f"Or run `frontdesk versions restore`: it stores your edit, and puts back the live version, {live}."
        raise ConfigError(f"The desk was not started. {mistake}", fix=way_back) from mistake


async def _live_version(desk: Path) -> str:
    async with open_database(desk) as database:
        return (await Store(database).versions.rollout()).live


def _listen(host: str, port: int) -> socket.socket:
    """Opens the listening socket. It is called before the engine loads, so that a port in use is reported at once."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        why = (error.strerror or "").partition(" (")[0]
        raise ConfigError(f"Can't listen on {host}:{port}: {why}", fix="Choose another --port or --host.") from error
