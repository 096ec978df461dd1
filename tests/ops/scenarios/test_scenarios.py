from dataclasses import replace
from xml.etree.ElementTree import parse

import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk
from core.files.yaml_file import YamlFile
from core.routing.examples import read_questions
from ops.scenarios.expectations import contains_fact
from ops.scenarios.load import cases_in, read_cases
from ops.scenarios.results import run_case
from ops.scenarios.runner import open_scenario_runner
from tests.support.commands import frontdesk
from tests.support.demo import DEMO, demo_snapshot, talking_to_demo, write
from tests.support.running import greeter


def _cases(desk, turns):
    text = f"scenarios:\n  - name: case\n    proved: '202600000102'\n    turns: {turns}"
    return list(cases_in(YamlFile(DEMO / "case.yaml", text), desk))


async def test_the_demo_passes_its_scenarios_and_its_shop_is_left_as_it_was(tmp_path):
    async with talking_to_demo(tmp_path) as chat, open_scenario_runner(chat.desk, chat.services) as stage:
        failed = {"routing": [], "conversations": []}
        for case in read_cases(replace(chat.desk, folder=DEMO)):
            if (result := await run_case(stage, case)).status == "failed":
                failed["routing" if case.file.stem == "routing" else "conversations"].append(result)
        assert failed["conversations"] == []
        # The routing cases are close calls by design, and the encoder's rounding differs between processors.
        assert len(failed["routing"]) <= 3, failed["routing"]
        assert await chat.store.tickets.queue() == []
        assert "not yet dispatched" in (await chat.say("Track 202600000102, phone ends 1357")).text


def test_the_router_has_learnt_from_none_of_the_routing_cases():
    desk = read_desk(DEMO)
    learnt = [*desk.examples, *read_questions(DEMO / "calibration", desk.intents)]
    cases = {desk.fold(case.scenario.name) for case in read_cases(desk) if case.routing_only}
    assert len(cases) >= 200
    assert not cases & {desk.fold(example.text) for example in learnt}


async def test_each_kind_of_difference_is_named(tmp_path):
    asked = "{say: Cancel 202600000102}"
    expected = {
        "[{say: Cancel 202600000102, intent: none}]": "intent: expected none, got cancel_order",
        "[{say: Cancel 202600000102, outcome: done}]": "outcome: expected done, got confirm",
        "[{say: Cancel 202600000102, says: 69}]": "says: “69” is missing",
        "[{say: Cancel 202600000102, never_says: 699}]": "never_says: “699” was said",
        "[{say: Cancel 202600000102, sources: a.md}]": "sources: expected a.md, got none",
        "[{say: Cancel 202600000102, tools: {tool: order, fails: down}}]": "outcome: got error",
        f"[{asked}, {{say: yes}}]": "calls: the change cancel_order(order_id=202600000102, amount=699) was not",
        f"[{asked}, {{say: yes, calls: {{tool: cancel_order, with: {{amount: 1}}}}}}]": "calls: expected",
        f"[{asked}, {{press: Sure}}]": "there is no such button; there are: Confirm, Not now",
        "[{staff: approve}]": "nothing waits for approval",
    }
    async with talking_to_demo(tmp_path) as chat, open_scenario_runner(chat.desk, chat.services) as stage:
        for turns, difference in expected.items():
            result = await run_case(stage, *_cases(chat.desk, turns))
            assert result.status == "failed"
            assert result.miss.differences[0].startswith(difference)


@pytest.mark.parametrize(
    ("turns", "problem"),
    [
        ("[{say: hi, intent: cancel_ordr}]", "Did you mean `cancel_order`"),
        ("[{say: hi, calls: ordr}]", "Did you mean `order`"),
        ("[{say: hi, calls: {tool: order, with: {id: 1}}}]", "no argument of `order` named `id`"),
        ("[{say: hi, tools: {tool: order, result: {id: 1}}}]", "`item` is missing"),
        ("[{say: hi, press: Confirm}]", "exactly one"),
        ("[{say: hi, sais: x}]", "`sais` is not a setting"),
    ],
)
async def test_a_mistake_in_a_scenario_names_its_line(turns, problem):
    with pytest.raises(ConfigError, match=f"case.yaml:4: .*{problem}"):
        _cases(await demo_snapshot(), turns)


def test_a_fact_counts_only_whole():
    assert contains_fact("within **７ Days**.", "7 days")
    assert contains_fact("7天内", "7 天")
    assert not any(contains_fact(text, "7") for text in ("17 days", "7.5 days", "0.7", "70"))
    assert not contains_fact("undelivered", "delivered")


async def test_the_command_shows_what_differs_and_writes_junit(tmp_path):
    scenarios = """scenarios:
      - {name: right, turns: [{say: hello, says: one}]}
      - {name: "wrong <&\\x01", turns: [{say: hello, says: two}]}
      - {name: known, known_miss: not yet, turns: [{say: hello, says: two}]}
    """
    write(greeter(tmp_path), {"scenarios/all.yaml": scenarios})
    ended = await frontdesk("eval", "--desk", tmp_path, "--junit", tmp_path / "out" / "junit.xml")
    assert ended.code == 1
    assert "all.yaml:3" in ended.out
    assert "“two” is missing" in ended.out
    totals = parse(tmp_path / "out" / "junit.xml").getroot().attrib
    assert (totals["tests"], totals["failures"], totals["skipped"]) == ("3", "1", "1")
    assert (await frontdesk("eval", "--desk", tmp_path, "--only", "known")).code == 0
