import asyncio
import multiprocessing
import os
import time

import pytest

from adapters.sandbox import ProcessSandbox


@pytest.fixture
async def sandbox():
    async with ProcessSandbox(workers=1) as sandbox:
        yield sandbox


async def test_no_process_starts_before_the_first_use():
    before = multiprocessing.active_children()
    async with ProcessSandbox():
        assert set(multiprocessing.active_children()) <= set(before)


async def test_calls_share_one_warm_process_that_is_not_ours(sandbox):
    first, second = await sandbox.run(os.getpid, seconds=30), await sandbox.run(os.getpid, seconds=30)
    assert first == second != os.getpid()


async def test_what_a_function_raises_is_raised_and_what_it_prints_stays_off_stdout(capfd, sandbox):
    await sandbox.run(os.write, 1, b"chatter", seconds=30)
    with pytest.raises(ValueError, match="seven"):
        await sandbox.run(int, "seven", seconds=30)
    assert capfd.readouterr() == ("", "chatter")


async def test_a_process_is_killed_at_its_limit_and_the_next_call_is_served(sandbox):
    stuck = await sandbox.run(os.getpid, seconds=30)
    late, after = await asyncio.gather(
        sandbox.run(time.sleep, 600, seconds=0.1), sandbox.run(os.getpid, seconds=30), return_exceptions=True
    )
    assert isinstance(late, TimeoutError)
    assert isinstance(after, int)
    with pytest.raises(ProcessLookupError):
        os.kill(stuck, 0)


async def test_a_crash_costs_only_its_own_call(sandbox):
    with pytest.raises(ChildProcessError, match="code 3"):
        await sandbox.run(os._exit, 3, seconds=30)
    assert await sandbox.run(abs, -2, seconds=30) == 2
