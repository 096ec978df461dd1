"""Each service that a desk depends on: down, slow and rate-limited."""

import re

import pytest
from aiohttp import web

from adapters import backoff
from tests.support import slack, telegram
from tests.support.library import FILES, library
from tests.support.model import ModelServer, Reply
from tests.support.platform import SLOW
from tests.support.staff import staffed
from tests.support.tools import hang
from tests.support.waiting import until

HOURS = {"docs/hours.md": "# Opening hours\n\nThe library opens at 06:45 every morning.\n"}
SENDS = {"slack": "chat.postMessage", "telegram": "sendMessage"}
PLATFORM_FAULTS = {
    ("slack", "down"): lambda: web.Response(status=503),
    ("slack", "slow"): lambda: SLOW,
    ("slack", "rate-limited"): lambda: slack.refusal("ratelimited", 429, **{"Retry-After": "1"}),
    ("telegram", "down"): lambda: web.Response(status=502, text="Bad Gateway"),
    ("telegram", "slow"): lambda: SLOW,
    ("telegram", "rate-limited"): lambda: telegram.refusal(429, "Too Many Requests", retry_after=1),
}
SHOP_FAULTS = {"down": (503, {}), "slow": hang, "rate-limited": (429, {})}


@pytest.mark.parametrize(("platform", "fault"), PLATFORM_FAULTS)
async def test_a_platform_in_trouble_gets_every_reply_later_once_and_in_order(tmp_path, monkeypatch, platform, fault):
    monkeypatch.setattr(backoff, "_FIRST_SECONDS", 0.05)
    async with staffed(tmp_path, platform, platform) as (chat, customer, _):
        api, send = customer.api, SENDS[platform]
        api.faults[send].append(PLATFORM_FAULTS[platform, fault]())
        await customer.say("How long is the warranty?")
        await until(lambda: api.calls[send])
        await customer.say("thank you")
        api.hurry.set()
        await until(lambda: len(api.sent) >= 2)
        await chat.dispatcher.until_idle()
    assert ["warranty" in message["text"].lower() for message in api.sent] == [True, False]


@pytest.mark.parametrize(
    "fault",
    [Reply(status=503), Reply("{}", delay=60), Reply(status=429, headers={"Retry-After": "60"})],
    ids=SHOP_FAULTS,
)
async def test_a_model_in_trouble_leaves_the_answer_to_the_documents(tmp_path, fault):
    files = HOURS | {"desk.yaml": FILES["desk.yaml"] + "\nlimits: {turn_seconds: 3}"}
    async with ModelServer(fault) as model, library(tmp_path, "- {reply: Hello.}", files, model.env) as (chat, _):
        said = await chat.say("When does the library open?")
    assert (said.outcome, "06:45" in said.text, bool(model.requests)) == ("answered", True, True)


@pytest.mark.parametrize("fault", SHOP_FAULTS)
async def test_a_shop_in_trouble_is_put_in_human_words_and_no_change_is_risked_twice(tmp_path, fault):
    tools = FILES["tools/api.yaml"].replace("cache_seconds: 5", "seconds: 0.5")
    steps = "- {call: news}\n- {call: pay, with: {sum: count}, done: Paid.}"
    async with library(tmp_path, steps, {"tools/api.yaml": tools}) as (chat, api):
        await chat.say("go 7 books")
        api.script = [api.usual] + [SHOP_FAULTS[fault]] * 10
        changing = await chat.say("yes")
        api.script = [SHOP_FAULTS[fault]]
        reading = await chat.say("go 8 books", "bob")
        recovered = await chat.say("go 8 books", "bob")
    assert (changing.outcome in ("error", "handoff"), reading.outcome, recovered.outcome) == (True, "error", "confirm")
    assert not re.search(r"Paid|503|429|Error|Timeout", changing.text + reading.text)
    assert api.bodies.count({"sum": 7}) == 1 or fault == "rate-limited"  # a 429 says that nothing was done
