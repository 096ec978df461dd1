"""The `frontdesk restore` command."""

from datetime import UTC
from pathlib import Path
from typing import Annotated

import typer

from bots.cli.actor import current_operator
from bots.cli.storage_errors import explain_storage_errors
from core.base.clock import system_clock
from ops.backup.restore import Restore


def restore(
    archive: Annotated[Path, typer.Argument(metavar="ARCHIVE", help="A file that `frontdesk backup` made.")],
    desk: Annotated[
        Path, typer.Option("--desk", metavar="DIR", file_okay=False, help="The desk's folder, which may be new.")
    ] = Path(),
    replace: Annotated[bool, typer.Option("--replace", help="Move what is in the way to backups/.")] = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Answer and send what waits in it. For a desk that has not run since.")
    ] = False,
) -> None:
    """Put a backup's files and database in a desk that is not running."""
    with explain_storage_errors("Nothing was restored"):
        done = Restore(archive, desk, current_operator(), system_clock(), replace=replace, resume=resume).run()
    made, (unanswered, unsent) = done.manifest, done.unfinished
    print(
        f"Restored {len(made.files)} files to {desk} and {made.rows:,} rows to "
        f"{'PostgreSQL' if done.on_postgres else 'SQLite'}, as of {made.made_at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC."
    )
    if done.kept:
        print(f"What was replaced is in {done.kept}.")
    if unanswered or unsent:
        fate = "`serve` will take them up" if resume else "They are closed, lest they be done twice. See --resume"
        print(f"Waiting in it were unanswered messages: {unanswered}, and unsent replies: {unsent}. {fate}.")
    if not (desk / ".env").exists():
        print("There is no .env: put the tokens back, then run `frontdesk doctor`.")
    print("Users erased since are back, as are staff accounts and API tokens removed since: remove them again.")
