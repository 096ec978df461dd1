from contextlib import asynccontextmanager

from tests.support.agents import answer, by_prompt, use
from tests.support.commands import frontdesk
from tests.support.demo import talking, talking_to_demo, write
from tests.support.model import ModelServer

UNFORESEEN = "Something unusual came up regarding the thing my aunt mentioned"


@asynccontextmanager
async def demo_with(folder, script):
    async with ModelServer(by_prompt(script | {(): None})) as model:
        write(folder, {".env": "".join(f"{name}={value}\n" for name, value in model.env.items())})
        async with talking_to_demo(folder) as chat:
            yield chat, model


async def test_the_demo_gives_an_agent_what_nothing_else_covers(tmp_path):
    found = answer("The Titan 16 costs 8999.", '"name":"Titan 16","kind":"laptop","price":8999')
    script = {("Your job:", "<result>"): found, ("Your job:",): use("products")}
    async with demo_with(tmp_path, script) as (chat, _):
        assert (
            await chat.say("Something unusual came up regarding the stock my aunt mentioned")
        ).text == "The Titan 16 costs 8999."


async def test_an_agent_reads_no_order_without_its_proof_and_never_sees_the_digits(tmp_path):
    script = {("Your job:",): use("order", order_id="202600000201")}
    async with demo_with(tmp_path, script) as (chat, model):
        assert "order number" in (await chat.say(UNFORESEEN)).text
        assert "last four" in (await chat.say("202600000101")).text
        assert (await chat.say("9999")).outcome == "refused"
        await chat.say("1357")
    prompts = "".join(model.prompts)
    assert [secret in prompts for secret in ("SF1000000101", "SF1000000201", "1357", "9999")] == [True] + [False] * 3


async def test_an_agent_changes_an_order_only_through_the_flow_and_its_yes(tmp_path):
    script = {("Your job:",): use("cancel_order")}
    async with demo_with(tmp_path, script) as (chat, _):
        outcomes = [(await chat.say(text)).outcome for text in (UNFORESEEN, "202600000102 1357", "yes")]
    assert outcomes == ["asked", "confirm", "done"]


async def test_the_help_desk_works_with_no_model(tmp_path):
    assert (await frontdesk("init", tmp_path, "--example", "helpdesk")).code == 0
    async with talking(tmp_path) as chat:
        assert "20 days" in (await chat.say("How many days of vacation do we get?")).text
        assert "25 日" in (await chat.say("工資幾號發")).text
        assert (await chat.say("how are you today")).trace.intent == "chitchat"
        assert "clock" in (await chat.say("my vpn will not connect")).text
        assert (await chat.say("still no luck")).outcome == "handoff"
        [ticket] = await chat.store.tickets.queue()
    assert (ticket.team, ticket.priority) == ("it", "high")
