import re

import pytest

from core.base.messages import Attachment
from core.base.version import __version__
from tests.support.demo import talking, talking_to_demo, write
from tests.support.model import ModelServer

PLAIN = "name: Corner Shop\nencoder: {model: none}\n"


@pytest.fixture
async def chat(tmp_path):
    async with talking(write(tmp_path, {"desk.yaml": PLAIN})) as chat:
        yield chat


@pytest.mark.parametrize(
    ("text", "word"), [("hello", "assistant"), ("你好，请问在吗", "智能客服"), ("謝謝", "智慧客服")]
)
async def test_the_footer_is_in_the_customers_language_and_finds_the_turn(chat, text, word):
    footer = (await chat.say(text)).replies[0].footer
    assert all(part in footer for part in ("Corner Shop", word, __version__))
    assert (await chat.store.turns.get(re.search(r"ID: ([a-z0-9]{10,})$", footer)[1])).input == text


async def test_a_miss_offers_a_person_and_the_second_asks_outright(chat):
    first, second = await chat.say("Do you sell kites?"), await chat.say("What about drums?")
    assert (first.outcome, first.buttons[0].label) == ("no_answer", "Talk to a person")
    assert second.text.endswith("Shall I fetch a person for you?")
    assert (await chat.say("yes please")).outcome == "handoff"


async def test_a_message_that_is_too_long_is_refused(chat):
    said = await chat.say("why " * 1001)
    assert (said.outcome, "4000" in said.text) == ("refused", True)


async def test_a_flood_gets_one_refusal_and_is_heard_again_a_minute_later(chat):
    flood = [await chat.say("hello") for _ in range(33)]
    assert [(said.outcome, len(said.replies)) for said in flood[29:]] == [
        ("answered", 1),
        ("refused", 1),
        ("refused", 0),
        ("refused", 0),
    ]
    chat.clock.skip(seconds=61)
    assert (await chat.say("hello")).outcome == "answered"


async def test_a_picture_gets_a_helpful_reply_in_the_apps_language(chat):
    said = await chat.say("", attachments=(Attachment(kind="picture"),), locale="zh-TW")
    assert "請用文字描述" in said.text


async def test_a_desk_replaces_a_built_in_text_and_a_broken_one_is_never_shown(tmp_path):
    wording = "no_answer: {en: 'Ask the owner of {{ desk }}.'}\nthanks: 'Any time, {{ nickname }}!'"
    async with talking(write(tmp_path, {"desk.yaml": PLAIN, "wording/own.yaml": wording})) as chat:
        assert (await chat.say("Do you sell kites?")).text == "Ask the owner of Corner Shop."
        broken = await chat.say("thanks")
        assert (broken.outcome, "nickname" in broken.text) == ("error", False)
        assert "nickname" in broken.trace.steps[0].error


async def test_a_desk_answers_only_in_its_own_languages(tmp_path):
    async with talking(write(tmp_path, {"desk.yaml": PLAIN + "languages: [en, zh-Hant]"})) as chat:
        assert (await chat.say("谢谢你们")).trace.language == "zh-Hant"


async def test_torn_between_two_intents_it_asks_and_takes_a_press_or_a_typed_choice(tmp_path):
    intents = "".join(f"{name}: {{keywords: {{card: 1}}, handler: reply, reply: {name}}}\n" for name in ("lost", "new"))
    files = {
        "desk.yaml": PLAIN,
        "intents/a.yaml": intents,
        "wording/a.yaml": "lost: We'll block it.\nnew: Apply online.",
    }
    async with talking(write(tmp_path, files)) as chat:
        asked = await chat.say("about my card")
        assert (asked.outcome, [button.label for button in asked.buttons]) == (
            "asked",
            ["lost", "new", "None of these"],
        )
        assert (await chat.say("2")).text == "Apply online."
        assert (await chat.press(asked.buttons[0])).text == "We'll block it."
        assert "block" not in (await chat.press(asked.buttons[0], user="bob")).text


@pytest.mark.parametrize(
    ("remark", "is_used"),
    [
        ("Haha, thank you, have a lovely day!", True),
        ("Shipping is free on every order.", False),
        ("I am 3 today!", False),
    ],
)
async def test_a_model_may_make_small_talk_but_say_nothing_of_the_shop(tmp_path, remark, is_used):
    async with ModelServer({"remark": remark}) as model:
        write(tmp_path, {".env": "".join(f"{name}={value}\n" for name, value in model.env.items())})
        async with talking_to_demo(tmp_path) as chat:
            said = await chat.say("tell me a joke")
    assert model.requests
    assert (remark in said.text, "Sunhill" in said.text) == (is_used, True)


async def test_the_reply_to_a_bare_picture_offers_someone_who_can_see_it(chat):
    said = await chat.say("", attachments=(Attachment(kind="picture"),))
    assert [button.id for button in said.buttons] == ["person"]
