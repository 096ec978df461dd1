"""Defines the findings that checks report, and runs checks to collect them."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping
from typing import Literal, NamedTuple
from urllib.parse import unquote

from core.base.errors import ConfigError

_SECRET_NAME = re.compile("TOKEN|SECRET|KEY|PASS|CREDENTIAL|HEADERS", re.IGNORECASE)
_PASSWORD_IN_URL = re.compile(r"://[^:/@]*:(.+)@")
_SHORTEST_SECRET = 6


class Finding(NamedTuple):
    status: Literal["ok", "off", "warn", "fail"]
    """`off` means that the desk does not use the feature. `warn` means that it can still answer customers."""
    detail: str
    fix: str = ""


Findings = AsyncIterator[Finding]


def ok(detail: str) -> Finding:
    return Finding("ok", detail)


def off(detail: str) -> Finding:
    return Finding("off", detail)


def warn(detail: str, fix: str) -> Finding:
    return Finding("warn", detail, fix)


def fail(detail: str, fix: str) -> Finding:
    return Finding("fail", detail, fix)


async def run_checks(checks: Mapping[str, Findings], seconds: float) -> list[tuple[str, Finding]]:
    """Runs the checks concurrently, and returns their findings in the order of `checks`.

    A check that raises or times out is reported as a failure, and does not delay the others.
    """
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
            into.append(finding)  # Findings are added one by one, so that an error does not lose the earlier ones.
    except ConfigError as mistake:
        into.append(failure_of(mistake))
    except Exception as error:
        fix = "Check its address and settings: the answer was not the expected one."
        # Only the error's type is shown, because its message may quote a secret.
        into.append(fail(f"It could not be checked ({type(error).__name__})", fix))


def failure_of(mistake: ConfigError) -> Finding:
    said = str(ConfigError(mistake.problem, file=mistake.file, line=mistake.line)).removesuffix(".")
    return fail(said, mistake.fix or "Put that right, and check again.")


def without_secrets(finding: Finding, variables: Mapping[str, str]) -> Finding:
    """Masks secrets in a finding. A server's reply or an error about a file may quote them."""
    secrets = {value for name, value in variables.items() if _SECRET_NAME.search(name)}
    passwords = {found[1] for value in variables.values() if (found := _PASSWORD_IN_URL.search(value))}
    # If a password contains "@", part of it may be reported as the host name.
    pieces = {piece for password in passwords for piece in password.split("@")}
    detail = finding.detail
    for secret in sorted({*secrets, *passwords, *pieces, *map(unquote, passwords)}, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            detail = detail.replace(secret, "***")
    return finding._replace(detail=detail)
