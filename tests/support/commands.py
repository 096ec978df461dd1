"""Runs the `frontdesk` command as its users do, in a process of its own."""

import asyncio
import json
import os
import re
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from dataclasses import dataclass

_MAIN = (sys.executable, "-c", "from bots.cli import main; main()")


@dataclass
class Ended:
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


async def frontdesk(*words, stdin="", env=None):
    process = await asyncio.create_subprocess_exec(
        *_MAIN, *map(str, words), stdin=PIPE, stdout=PIPE, stderr=PIPE, env=os.environ | (env or {})
    )
    out, err = await process.communicate(stdin.encode())
    return Ended(process.returncode, out.decode(), err.decode())


async def chat(desk, *rows, env=None):
    return await frontdesk("chat", "--json", "--desk", desk, stdin="".join(f"{json.dumps(r)}\n" for r in rows), env=env)


@asynccontextmanager
async def served(desk, env=None, *flags, main=_MAIN):
    """Gives a `serve` that is ready, and its address. Leaving the block is kill -9."""
    process = await asyncio.create_subprocess_exec(
        *main, "serve", "--desk", str(desk), "--port", "0", *flags, stdout=PIPE, env=os.environ | (env or {})
    )
    try:
        address = re.search(r"http://[\d.:]+", (await process.stdout.readline()).decode())
        assert address, "serve did not start"
        yield process, address[0]
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def small_desk(folder, settings=""):
    """A desk with one page and no encoder, which starts quickly."""
    (folder / "docs").mkdir(parents=True)
    (folder / "docs" / "hours.md").write_text("# Opening hours\n\nThe bakery opens at 06:45 every morning.\n")
    (folder / "desk.yaml").write_text(f"languages: [en]\nencoder: {{model: none}}\n{settings}\n")
    return folder


@asynccontextmanager
async def started_chat(desk, *rows):
    """A `chat --json` that is working through these rows. Leaving the block is kill -9."""
    process = await asyncio.create_subprocess_exec(
        *_MAIN, "chat", "--json", "--desk", str(desk), stdin=PIPE, stdout=PIPE
    )
    process.stdin.write("".join(f"{json.dumps(row)}\n" for row in rows).encode())
    try:
        yield process
    finally:
        process.kill()
        await process.wait()
