import pytest

from ops.console import passwords
from tests.support.commands import small_desk
from tests.support.console import console


@pytest.fixture
async def stranger(tmp_path, monkeypatch):
    """Someone at a small desk's console who has not signed in."""
    monkeypatch.setattr(passwords, "_COST", (1024, 8, 1))
    settings = "timezone: Asia/Taipei\nknowledge: {max_megabytes: 0.01}"
    async with console(small_desk(tmp_path, settings)) as visitor:
        yield visitor


@pytest.fixture
async def staff(stranger):
    await stranger.sign_in()
    return stranger
