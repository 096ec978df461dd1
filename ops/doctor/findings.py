from collections.abc import AsyncIterator
from typing import Literal, NamedTuple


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
