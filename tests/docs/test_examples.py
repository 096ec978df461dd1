import shutil

import pytest

from core.desk.desk import read_desk
from core.routing.examples import read_questions
from core.tools.links import read_token
from knowledge.ranking.labels import read_calibration
from ops.scenarios.load import read_cases
from ops.scenarios.results import run_case
from ops.scenarios.runner import open_scenario_runner
from tests.docs.manual import PAGES, blocks, files, marked
from tests.support.demo import DEMO, talking_to_demo, write
from tests.support.tools import back_end, opened


def desks_of(page):
    """One for each way to pick among the page's examples of the same file."""
    examples = [block for block in blocks(page) if block.file]
    for base in dict.fromkeys(block.marks.get("on") for block in examples):
        together = [(block.file, block.text) for block in examples if block.marks.get("on") == base]
        for chosen in dict.fromkeys(tuple(dict([*together, each]).items()) for each in together):
            yield base, dict(chosen)


@pytest.mark.parametrize("page", [page for page in PAGES if files(page)])
def test_a_pages_desk_files_load(page, tmp_path):
    for number, (base, written) in enumerate(desks_of(page)):
        folder = tmp_path / str(number)
        if base:
            shutil.copytree(DEMO.with_name(base), folder, ignore=shutil.ignore_patterns("data", "scenarios"))
        desk = read_desk(write(folder, written))
        read_cases(desk)
        read_calibration(folder)
        read_questions(folder / "calibration", desk.intents)


def test_no_example_escapes_by_having_no_mark():
    unmarked = [(page, block.language) for page in PAGES for block in blocks(page) if not block.marks]
    assert not [(page, language) for page, language in unmarked if language in ("python", "jsonl", "yml")]


@pytest.mark.parametrize(
    "shown",
    [pytest.param(block, id=page) for page in PAGES for block in marked(page, "conversation") if "on" in block.marks],
)
async def test_the_demo_says_what_the_page_shows(shown, tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        heard = [(said, (await chat.say(said)).text.replace("**", "")) for said, _ in shown.exchanges]
    assert heard == shown.exchanges


async def test_the_example_scenarios_pass(tmp_path):
    async with talking_to_demo(tmp_path) as chat, open_scenario_runner(chat.desk, chat.services) as stage:
        write(tmp_path, files("docs/testing.md"))
        results = [await run_case(stage, case) for case in read_cases(chat.desk)]
    assert {result.kind for result in results} == {"conversation", "routing"}
    assert not [f"{result.name}: {result.miss}" for result in results if result.status == "failed"]


async def test_the_example_tools_work(tmp_path):
    async with back_end() as api:
        api.script = [(200, {"data": [{"title": "Emma", "dueAt": "2030-01-05T12:00"}]}), (200, {"due": "2030-02-05"})]
        tools = {name: text for name, text in files("docs/tools.md").items() if name.startswith(("tools/", "desk"))}
        async with opened(write(tmp_path, tools | {".env": f"LIBRARY_URL={api.url}\nLIBRARY_TOKEN=t"})) as harness:
            assert (await harness.run("loans", card="12345678")).value == [{"title": "Emma", "due": "2030-01-05"}]
            assert (await harness.run("renew", card="12345678", title="Emma")).value == {"due": "2030-02-05"}
            assert (await harness.run("late_fee", due="2030-01-05", returned="2030-01-08")).value == 0.6


def test_the_example_token_is_accepted():
    site, secret = {}, "a-secret-of-some-length"
    exec(marked("docs/identity.md", "site")[0].text, site)
    assert read_token(site["link_token"]("C1", secret), secret).customer == "C1"
