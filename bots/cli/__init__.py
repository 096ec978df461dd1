"""The `frontdesk` command. Each of its commands is a function or group in the module of the same name."""

import atexit
import gc
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer

from bots.logs import log_to_stderr
from core.base.errors import ConfigError
from core.base.version import __version__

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
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # At the default of 700, garbage collection takes a quarter of the start-up time.


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # This skips the last collection, since the system frees the memory anyway.
    log_to_stderr()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A terminal that can't show Chinese still shows the rest.
    try:
        _run(sys.argv[1] if sys.argv[1:] else "")
    except ConfigError as mistake:
        print(mistake, file=sys.stderr)
        sys.exit(2)


def _run(first_word: str) -> None:
    try:
        application_for(first_word)()
    except Exception:
        # SQLAlchemy is slow to load, so it is imported only after a failure.
        from bots.cli.storage_errors import explain_database_errors

        with explain_database_errors("The database failed"):
            raise


def application_for(first_word: str) -> typer.Typer:
    """Builds the application. It imports only the requested command, so that each command starts quickly."""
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
