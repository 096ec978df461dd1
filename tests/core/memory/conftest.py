import pytest

from tests.support.demo import talking_to_demo


@pytest.fixture
async def chat(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        yield chat
