"""A message that takes the whole process down with it."""

import signal
import subprocess
import sys
from pathlib import Path

from tests.support.dispatching import message, running

ONE_LIFE = """
import asyncio, os, pathlib, signal, sys
from tests.support.dispatching import echo, running

async def turn(asked, *rest):
    if asked.text == "poison":
        await asyncio.sleep(0.05)
        os.kill(os.getpid(), signal.SIGKILL)
    await asyncio.sleep(0.2)
    return await echo(asked, *rest)

async def live():
    async with running(pathlib.Path(sys.argv[1]), turn) as rig:
        await rig.dispatcher.until_idle()

asyncio.run(live())
"""


async def test_it_is_set_aside_after_a_few_deaths_and_those_caught_beside_it_are_answered(tmp_path):
    asked = [message("before", "1"), message("poison", "2"), message("after", "3")]
    async with running(tmp_path) as rig:
        await rig.store.inbox.accept(asked)
    assert [live(tmp_path) for _ in range(5)] == [-signal.SIGKILL] * 4 + [0]
    async with running(tmp_path) as rig:
        assert [(await rig.store.turns.answering(each)).outcome for each in asked] == ["answered", "error", "answered"]
        assert await rig.store.outbox.undelivered(["test"]) == []


def live(folder):
    return subprocess.run([sys.executable, "-c", ONE_LIFE, folder], cwd=Path(__file__).parents[3]).returncode
