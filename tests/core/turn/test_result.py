from tests.support.demo import talking, talking_to_demo, write
from tests.support.model import ModelServer
from tests.support.staff import open_ticket, staffed

INTENTS = """
hello: {handler: small_talk, reply: greeting}
thanks: {handler: small_talk}
grievance: {handler: staff, priority: high}
colleague: {handler: staff}
"""


async def test_a_turn_that_needed_no_router_is_reported_under_the_intent_that_fits(tmp_path):
    files = {"desk.yaml": "encoder: {model: none}", "intents/talk.yaml": INTENTS}
    async with talking(write(tmp_path, files)) as chat:
        turns = [await chat.say(text) for text in ("hi", "thank you", "bye", "/human")]
    assert [each.trace.intent for each in turns] == ["hello", "thanks", None, "colleague"]


async def test_a_bare_code_is_reported_under_the_intent_of_the_flow_it_starts(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        assert (await chat.say("202600000102")).trace.intent == "order_status"


async def test_a_proof_given_earlier_reaches_no_later_prompt(tmp_path, monkeypatch):
    async with ModelServer() as model:
        for name, value in model.env.items():
            monkeypatch.setenv(name, value)
        async with talking_to_demo(tmp_path) as chat:
            await chat.say("202600000301")
            assert (await chat.say("9753")).outcome == "answered"
            await chat.say("/human")
    assert any("202600000301" in prompt for prompt in model.prompts)
    assert not any("9753" in prompt for prompt in model.prompts)


async def test_staff_are_told_in_the_thread_of_a_ticket_that_is_erased(tmp_path):
    async with staffed(tmp_path, "telegram", "slack") as (chat, customer, staff):
        chat.dispatcher.start_sweep()
        await open_ticket(customer, staff)
        await customer.say("please erase my data")
        await customer.press(await customer.sees("rase"), 0)
        assert (await staff.sees("had their data erased"))["thread_ts"] == staff.thread


async def test_an_erased_ticket_with_no_thread_raises_an_alert(tmp_path, caplog):
    async with talking_to_demo(tmp_path) as chat:
        await chat.say("/human")
        await chat.press((await chat.say("please erase my data")).buttons[0])
        assert await chat.store.tickets.queue() == []
    assert "ticket_erased" in caplog.text
