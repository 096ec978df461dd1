"""The `frontdesk doctor` command."""

import asyncio
import logging
import os
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from bots.cli.common import DeskOption, JsonOption, print_json_line, printable
from ops.doctor.checks import DeskChecks
from ops.doctor.findings import Finding, run_checks, without_secrets

_STYLES = {"ok": "green", "off": "dim", "warn": "yellow", "fail": "bold red"}


def doctor(
    desk: DeskOption = Path(),
    as_json: JsonOption = False,
    seconds: Annotated[int, typer.Option(min=1, max=3600, help="How long to wait for all the checks.")] = 45,
) -> None:
    """Check the desk and all that it connects to, and name each fix. Exits 1 if a check fails."""
    logging.disable(logging.WARNING)  # The findings report the same problems more clearly.
    checkup = DeskChecks(desk)

    async def run() -> None:
        found = await run_checks(checkup.checks(), seconds)
        found = [(check, without_secrets(finding, checkup.variables)) for check, finding in found]
        for check, finding in found if as_json else ():
            print_json_line({"check": check, **finding._asdict()})
        if not as_json:
            _show(found)
        sys.stdout.flush()
        # A normal exit would wait for any check whose thread is stuck on a locked database or a failed disk.
        os._exit(any(finding.status == "fail" for _, finding in found))

    asyncio.run(run())


def _show(found: Sequence[tuple[str, Finding]]) -> None:
    console = Console(highlight=False, soft_wrap=True)
    for check, (status, detail, fix) in found:
        said = " ".join(printable(detail).split()).removesuffix(".")
        console.print(Text.assemble((f"{status:6}", _STYLES[status]), f"{check:10}{said}."))
        if fix:
            console.print(Text(f"{'':16}Fix: {printable(fix)}"))
    counts = Counter(finding.status for _, finding in found)
    console.print(f"\nFailures: {counts['fail']}. Warnings: {counts['warn']}.")
