"""The `frontdesk` command. Each of its commands is a function or group in the module of the same name."""

import atexit
import gc
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer

from bots.logs import log_to_stderr
from core.errors import Mistake
from core.version import __version__

_COMMANDS = (
    "init",
    "serve",
    "chat",
    "route",
    "kb",
    "trace",
    "link",
    "staff",
    "jobs",
    "alerts",
    "db",
    "eval",
    "replay",
    "versions",
    "report",
    "gaps",
    "doctor",
    "backup",
    "restore",
    "user",
)
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # at the usual 700, a quarter of the start goes on finding no garbage


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or the way out is spent collecting what the system frees anyway
    log_to_stderr()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that lacks Chinese still shows the rest
    try:
        _run(sys.argv[1] if sys.argv[1:] else "")
    except Mistake as mistake:
        print(mistake, file=sys.stderr)
        sys.exit(2)


def _run(first_word: str) -> None:
    try:
        application_for(first_word)()
    except Exception:
        from bots.cli.disk_trouble import database_explained  # only now, as SQLAlchemy is slow to load

        with database_explained("The database failed"):
            raise


def application_for(first_word: str) -> typer.Typer:
    """Imports only the command that is asked for, so that none waits for another's libraries."""
    application = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    application.callback()(_frontdesk)
    needed = [first_word] if first_word in _COMMANDS else [] if first_word == "--version" else _COMMANDS
    for name in needed:
        command = getattr(import_module(f"{__name__}.{name}"), name)
        if isinstance(command, typer.Typer):
            application.add_typer(command, name=name)
        else:
            application.command(name)(command)
    return application


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"frontdesk {__version__}")
        raise typer.Exit


def _frontdesk(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """A customer service agent for Slack and Telegram, in Chinese and English."""
