"""Runs the installed `frontdesk` command as a subprocess. Memory and CPU are read from /proc, so it needs Linux."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

_COMMAND = Path(sys.executable).with_name("frontdesk")


def _environment(extra: Mapping[str, str]) -> dict[str, str]:
    """Returns the environment without the caller's own tokens, so that a benchmark cannot reach a real service."""
    own = ("TELEGRAM_", "SLACK_", "FRONTDESK_", "OTEL_")
    return {name: value for name, value in os.environ.items() if not name.startswith(own)} | dict(extra)


async def frontdesk(*words: object, given: str = "", env: Mapping[str, str] | None = None) -> str:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        _COMMAND, *map(str, words), stdin=pipe, stdout=pipe, env=_environment(env or {})
    )
    printed, _ = await process.communicate(given.encode())
    if process.returncode:
        raise RuntimeError(f"frontdesk {words[0]} exited with {process.returncode}")
    return printed.decode()


@dataclass(frozen=True)
class ServerProcess:
    pid: int
    url: str

    def _process_folders(self) -> list[Path]:
        children = (child for task in Path(f"/proc/{self.pid}/task").iterdir() for child in _words(task / "children"))
        return [Path(f"/proc/{pid}") for pid in (self.pid, *children)]

    def megabytes(self) -> float:
        """Returns the resident memory of the server and its child processes."""
        return (
            sum(int(_words(each / "statm")[1]) for each in self._process_folders()) * os.sysconf("SC_PAGE_SIZE") / 1e6
        )

    def cpu_seconds(self) -> float:
        ticks = sum(int(spent) for each in self._process_folders() for spent in _words(each / "stat")[13:15])
        return ticks / os.sysconf("SC_CLK_TCK")


def _words(file: Path) -> list[str]:
    return file.read_text().split()


@asynccontextmanager
async def running_server(desk: Path, env: Mapping[str, str], *flags: str) -> AsyncIterator[ServerProcess]:
    command, log = (str(_COMMAND), "serve", "--desk", str(desk), "--port", "0", *flags), desk.with_suffix(".log")
    with log.open("a") as stderr:
        process = await asyncio.create_subprocess_exec(
            *command, stdout=asyncio.subprocess.PIPE, stderr=stderr, env=_environment(env)
        )
    try:
        announced = await process.stdout.readline() if process.stdout else b""
        if not (address := re.search(r"http://[\d.:]+", announced.decode())):
            raise RuntimeError(f"frontdesk serve did not start: {log.read_text()}")
        yield ServerProcess(process.pid, address[0])
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
