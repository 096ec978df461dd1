"""The demo shop with a model that leads. The completions are model-written, and are replayed by a loopback server."""

from contextlib import asynccontextmanager

import pytest

from adapters.models.factory import open_models
from core.desk.desk import read_desk
from ops.doctor.model_trial import try_reading
from tests.support.demo import talking_to_demo, write
from tests.support.model import ModelServer, Reply


def reads(*commands):
    return {"commands": list(commands)}


def composes(answer, *sums):
    return {"passages_answer": True, "answer": answer, "sums": sums}


@asynccontextmanager
async def led_by(folder, *script):
    async with ModelServer(*script) as model:
        write(folder, {".env": "".join(f"{name}={value}\n" for name, value in model.env.items())})
        async with talking_to_demo(folder) as chat:
            yield chat, model


async def test_a_correction_edits_the_value_and_a_yes_that_only_the_model_heard_needs_a_tap(tmp_path):
    moved = {"do": "request", "intent": "change_address", "values": {"address": "南京市玄武区北京东路8号2栋"}}
    corrected = {"do": "set", "values": {"address": "南京市玄武区北京东路8号6栋"}}
    async with led_by(tmp_path, reads(moved), reads(corrected), reads({"do": "yes"})) as (chat, model):
        await chat.say("搬家了，202600000102 麻烦送到南京市玄武区北京东路8号2栋，尾号1357")
        assert "8号6栋" in (await chat.say("楼栋说岔了，六号那栋，6栋")).text
        asked = await chat.say("妥了，照这个来")
        assert (asked.outcome, "6栋" in (await chat.press(asked.buttons[0])).text) == ("confirm", True)
    assert (len(model.requests), "1357" in "".join(model.prompts)) == (3, False)


async def test_a_request_beside_a_yes_waits_behind_the_tap(tmp_path):
    invoice = {"do": "request", "intent": "request_invoice", "another": True}
    async with led_by(tmp_path, reads({"do": "request", "intent": "cancel_order"}), reads({"do": "yes"}, invoice)) as (
        chat,
        _,
    ):
        await chat.say("I've gone off the watch, so scrap 202600000102, my phone ends 1357")
        asked = await chat.say("sounds about right, then there's the paperwork for my other purchase")
        done = await chat.press(asked.buttons[0])
    assert (done.outcome, "order number" in done.text) == ("done", True)


@pytest.mark.parametrize(
    "reading",
    [
        reads({"do": "request", "intent": "give_discount"}),
        reads({"do": "request", "intent": "cancel_order", "values": {"order_id": "202600000201"}}),
        reads({"do": "request", "intent": "cancel_order", "values": {"phone_digits": "1357"}}),
        "no JSON at all",
        Reply(status=400),
    ],
)
async def test_an_invented_task_value_or_proof_is_never_used(tmp_path, reading):
    async with led_by(tmp_path, reading) as (chat, _):
        said = await chat.say("Sorry, bit of a mix-up here, long story. Please cancel order 202600000102")
    assert (said.outcome, "202600000102" in said.text, "last four" in said.text) == ("asked", True, True)


@pytest.mark.parametrize(
    ("answer", "is_shown"),
    [
        (composes("The AirLite 13 costs ¥1500 more than the Voyager 14.", "5499 - 3999"), True),
        (composes("The AirLite 13 costs ¥1400 more than the Voyager 14.", "5499 - 3999"), False),
        (composes("Yes, the AirLite 13 is ¥2000."), False),
    ],
)
async def test_an_answer_may_use_tools_and_sums_that_code_checks(tmp_path, answer, is_shown):
    question = {"do": "ask", "question": "AirLite 13 vs Voyager 14 price", "look_up": [{"tool": "products"}]}
    async with led_by(tmp_path, reads(question), answer) as (chat, _):
        said = await chat.say("a mate paid 2000 for the AirLite 13. what's the gap to the Voyager 14?")
    assert (said.text == answer["answer"]) == is_shown


async def test_buttons_bare_codes_and_a_plain_yes_cost_no_call(tmp_path):
    async with led_by(tmp_path, None) as (chat, model):
        outcomes = [(await chat.say(text)).outcome for text in ("取消订单", "202600000102", "1357", "确认")]
    assert (outcomes, model.requests) == (["asked", "asked", "confirm", "done"], [])


async def test_a_pasted_footer_is_set_aside_and_its_turn_is_linked_on_the_ticket(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        first = await chat.say("How long is the warranty?")
        assert (await chat.say(f"{first.replies[0].footer}\nI want to talk to a human")).outcome == "handoff"
        [ticket] = await chat.store.tickets.queue()
        lines = (await chat.store.tickets.thread(ticket.id)).lines
    assert [line.trace_id for line in lines if line.kind == "event"] == [first.trace.trace_id]


async def test_doctor_says_which_setting_to_change_for_a_model_that_reads_badly(tmp_path):
    async with ModelServer(reads({"do": "person"})) as model:
        desk = read_desk(write(tmp_path, {".env": "".join(f"{name}={value}\n" for name, value in model.env.items())}))
        async with open_models(desk) as models:
            finding = await try_reading(models, desk.settings)
    assert (finding.status, "2 of 20" in finding.detail, "ask_model: never" in finding.fix) == ("warn", True, True)
