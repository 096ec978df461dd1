import asyncio
import shutil

import pytest

from ops.console import passwords
from tests.support.commands import small_desk
from tests.support.console import console
from tests.support.demo import snapshot_of


@pytest.fixture(scope="session")
def indexed_desk(tmp_path_factory):
    """Indexed once, as reading a document starts a process."""
    folder = small_desk(tmp_path_factory.mktemp("desk"), "timezone: Asia/Taipei\nknowledge: {max_megabytes: 0.01}")
    asyncio.run(snapshot_of(folder))
    return folder


@pytest.fixture
async def stranger(indexed_desk, tmp_path, monkeypatch):
    """Someone at a small desk's console who has not signed in."""
    monkeypatch.setattr(passwords, "_COST", (1024, 8, 1))
    async with console(shutil.copytree(indexed_desk, tmp_path, dirs_exist_ok=True)) as visitor:
        yield visitor


@pytest.fixture
async def staff(stranger):
    await stranger.sign_in()
    return stranger
