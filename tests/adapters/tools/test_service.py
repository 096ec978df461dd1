import asyncio
import os
import signal
import sys
from contextlib import suppress

import httpx
import pytest

from core.base.errors import ConfigError
from tests.support.demo import write
from tests.support.tools import dedented, desk_with, opened

FILES = {
    "desk.yaml": "services: {API: api.py}",
    "api.py": """
        import os

        def create_app(data):
            def application(request, start):
                start("200 OK", [])
                return [str(os.getpid()).encode()]
            return application
    """,
    "tools/a.yaml": """
        process: {description: Its process., risk: read, http: {url: "{{ env.API }}/"}, retry: {attempts: 4}}
    """,
}
PARENT = """
import sys, time
from pathlib import Path
from adapters.tools.service import Service
service = Service(Path(sys.argv[1]), Path(), {})
print(service.address(), flush=True)
time.sleep(60)
"""


async def test_a_service_that_dies_is_started_again_and_ends_with_the_desk(tmp_path):
    async with opened(write(tmp_path, dedented(FILES))) as harness:
        first = (await harness.run("process")).value
        os.kill(first, signal.SIGKILL)
        second = (await harness.run("process")).value
    assert second != first
    with pytest.raises(ProcessLookupError):
        os.kill(second, 0)


async def test_a_service_answers_only_at_its_secret_path_and_does_not_outlive_a_killed_parent(tmp_path):
    file = write(tmp_path, dedented(FILES)) / "api.py"
    parent = await asyncio.create_subprocess_exec(sys.executable, "-c", PARENT, file, stdout=asyncio.subprocess.PIPE)
    address = httpx.URL((await parent.stdout.readline()).decode().strip())
    async with httpx.AsyncClient(trust_env=False) as client:
        assert (await client.get(address)).status_code == 200
        assert (await client.get(address.copy_with(path="/orders"))).status_code == 403
        parent.kill()
        await parent.wait()
        async with asyncio.timeout(20):
            with suppress(httpx.TransportError):
                while await client.get(address):  # noqa: ASYNC110
                    await asyncio.sleep(0.02)


async def test_setting_its_variable_puts_another_back_end_in_its_place(tmp_path):
    async with desk_with(tmp_path, FILES) as (harness, _):
        assert (await harness.run("process")).value == {"ok": True}


async def test_a_missing_file_is_named_with_its_line(tmp_path):
    with pytest.raises(ConfigError, match=r"desk.yaml:2: There is no Python file apj.py"):
        async with opened(write(tmp_path, dedented(FILES) | {"desk.yaml": "services:\n  API: apj.py"})):
            pass
