"""Runs checks side by side. One that raises or hangs is a finding, and holds up no other."""

import asyncio
import re
from collections.abc import Mapping
from urllib.parse import unquote

from core.errors import Mistake
from ops.doctor.findings import Finding, Findings, fail

_SECRET_NAME = re.compile("TOKEN|SECRET|KEY|PASS|CREDENTIAL|HEADERS", re.IGNORECASE)
_PASSWORD_IN_URL = re.compile(r"://[^:/@]*:(.+)@")
_SHORTEST_SECRET = 6


async def examine(checks: Mapping[str, Findings], seconds: float) -> list[tuple[str, Finding]]:
    """In the order of `checks`."""
    found: dict[str, list[Finding]] = {name: [] for name in checks}
    tasks = {name: asyncio.create_task(_gather(check, found[name])) for name, check in checks.items()}
    _, late = await asyncio.wait(tasks.values(), timeout=seconds)
    for name, task in tasks.items():
        if task in late:
            task.cancel()
            found[name].append(fail(f"No answer in {seconds:g} s", "Check that it is up, or allow more --seconds."))
    if late:
        await asyncio.wait(late, timeout=1)
    return [(name, finding) for name, findings in found.items() for finding in findings]


async def _gather(check: Findings, into: list[Finding]) -> None:
    try:
        async for finding in check:
            into.append(finding)  # one by one, so that those before a fault are kept
    except Mistake as mistake:
        into.append(failure_of(mistake))
    except Exception as error:
        fix = "Check its address and settings: the answer was not the expected one."
        into.append(fail(f"It could not be checked ({type(error).__name__})", fix))  # its text may quote a secret


def failure_of(mistake: Mistake) -> Finding:
    said = str(Mistake(mistake.problem, file=mistake.file, line=mistake.line)).removesuffix(".")
    return fail(said, mistake.fix or "Put that right, and check again.")


def without_secrets(finding: Finding, variables: Mapping[str, str]) -> Finding:
    """A server may quote back what it was sent, and a file's mistake what was pasted into it."""
    secrets = {value for name, value in variables.items() if _SECRET_NAME.search(name)}
    passwords = {found[1] for value in variables.values() if (found := _PASSWORD_IN_URL.search(value))}
    pieces = {piece for password in passwords for piece in password.split("@")}  # one may be taken for the host
    detail = finding.detail
    for secret in sorted({*secrets, *passwords, *pieces, *map(unquote, passwords)}, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            detail = detail.replace(secret, "***")
    return finding._replace(detail=detail)
