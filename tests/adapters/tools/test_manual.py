"""The examples in the manual's pages on tools and identity, run as they are written."""

import re
from pathlib import Path

from core.identity.tokens import read_token
from tests.support.office import back_end, opened, write

DOCS = Path(__file__).parents[3] / "docs"


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)[1]


async def test_the_example_tools_work(tmp_path):
    files = {"tools/a.yaml": example("tools.md", "yaml"), "tools/b.py": example("tools.md", "python")}
    async with back_end() as api:
        api.script = [(200, {"data": [{"title": "Emma", "dueAt": "2030-01-05T12:00"}]}), (200, {"due": "2030-02-05"})]
        async with opened(write(tmp_path, files | {".env": f"LIBRARY_URL={api.url}\nLIBRARY_TOKEN=t"})) as office:
            assert (await office.run("loans", card="12345678")).value == [{"title": "Emma", "due": "2030-01-05"}]
            assert (await office.run("renew", card="12345678", title="Emma")).value == {"due": "2030-02-05"}
            assert (await office.run("late_fee", due="2030-01-05", returned="2030-01-08")).value == 0.6


def test_the_example_token_is_accepted():
    site = {}
    exec(example("identity.md", "python"), site)
    assert read_token(site["link_token"]("C1", "a-secret-of-some-length"), "a-secret-of-some-length").customer == "C1"
