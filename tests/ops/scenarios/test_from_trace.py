import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.base.errors import ConfigError
from core.desk.desk import read_desk
from ops.scenarios.anonymiser import Anonymiser
from ops.scenarios.from_trace import make_scenario
from ops.scenarios.load import read_cases
from ops.scenarios.results import run_case
from ops.scenarios.runner import open_scenario_runner
from tests.support.demo import DEMO, talking_to_demo


@pytest.fixture(scope="module")
def demo():
    return read_desk(DEMO)


async def _made(chat, said):
    made = await make_scenario(said.trace, chat.store, chat.desk, chat.services)
    (case,) = [each for each in read_cases(chat.desk) if each.file == made.file]
    async with open_scenario_runner(chat.desk, chat.services) as stage:
        assert (await run_case(stage, case)).status == "passed"
    assert made.drifted == []
    return case.scenario, made.text


@pytest.mark.parametrize(
    ("messages", "details"),
    [
        (
            [
                "我要改地址",
                "２０２６ ００００ ０１０２",
                "幺三五七",
                "杭州市西湖區文三路 259 號 王小明 13812345678",
                "確認",
            ],
            ["202600000102", "０１０２", "幺三五七", "杭州", "文三", "王小明", "13812345678"],
        ),
        (
            ["Where is my order 202600000101? Dana Whitlock, dana.w@mail.test", "7777", "my phone is 13900001357"],
            ["Dana", "Whitlock", "dana.w", "202600000101", "13900001357", "SF1000000101"],
        ),
        (
            ["给 202600000103 开公司发票，尾号 1357", "抬头 青禾贸易有限公司，税号 91320500MA1X7K2Q9B", "好的"],
            ["202600000103", "青禾", "91320500MA1X7K2Q9B"],
        ),
        (["Cancel 202600000411, phone ends 8642", "yes"], ["202600000411", "ends 8642"]),
    ],
)
async def test_a_conversation_becomes_a_scenario_that_passes_and_holds_no_detail(tmp_path, messages, details):
    async with talking_to_demo(tmp_path) as chat:
        said = [await chat.say(text, user_name="Dana Whitlock") for text in messages]
        scenario, text = await _made(chat, said[-1])
        assert [move.outcome for move in scenario.turns] == [(each.outcome,) for each in said]
        assert [detail for detail in details if detail in text] == []


async def test_it_starts_where_the_conversation_last_began_with_the_proofs_of_then(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        await chat.say("Track 202600000102, phone ends 1357")
        chat.clock.skip(hours=2)
        asked = await chat.say("Cancel 202600000102")
        done = await chat.press(asked.buttons[0])
        scenario, _ = await _made(chat, done)
        assert (len(scenario.turns), len(scenario.proved)) == (2, 1)
        assert (scenario.turns[1].press, scenario.turns[1].calls[0].tool) == ("Confirm", "cancel_order")
        with pytest.raises(ConfigError, match="has a scenario already"):
            await make_scenario(done.trace, chat.store, chat.desk, chat.services)


async def test_it_says_when_the_desk_now_answers_otherwise(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        said = await chat.say("How long is the warranty?")
        guard = chat.desk.settings.guard.model_copy(update={"banned_words": ("warranty",)})
        stricter = replace(chat.desk, settings=chat.desk.settings.model_copy(update={"guard": guard}))
        made = await make_scenario(said.trace, chat.store, stricter, chat.services)
        assert made.drifted == [1]
        assert "outcome: refused" in made.text


@given(st.from_regex(r"20[0-9]{10}", fullmatch=True))
def test_a_stand_in_is_another_code_of_the_same_form_and_the_same_everywhere(demo, order):
    disguise = Anonymiser(demo)
    disguise.learn_message(f"order {order}", None)
    stand_in = disguise.text(order)
    assert stand_in != order
    assert re.fullmatch(demo.values["order_id"].pattern, stand_in)
    assert disguise.data({"rows": [f"#{order}."]}) == {"rows": [f"#{stand_in}."]}


def test_personal_fields_of_a_result_are_disguised(demo):
    result = {"item": "Quiet Max", "recipient": {"name": "Lin Hao"}, "note": "ring 0912-345-678"}
    disguise = Anonymiser(demo)
    disguise.learn_data(result)
    assert disguise.data(result) == {
        "item": "Quiet Max",
        "recipient": {"name": "Xxx Xxx"},
        "note": "ring +1 202 555 0100",
    }
