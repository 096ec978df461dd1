from contextlib import asynccontextmanager

from core.desk.desk import read_desk
from ops.evaluation.timed_routing import timed_routing
from tests.support.model import ModelServer, Reply
from tests.support.routing import BAKERY, router_for

UNSURE = "is the cake free on sunday"
INTENTS = BAKERY + "jobs: {description: Working at the bakery.}"


def asks(intent):
    return {"commands": [{"do": "ask", "intent": intent, "confidence": 1}]}


@asynccontextmanager
async def routing_with(folder, *script):
    async with ModelServer(*script) as server:
        settings = (
            f"routing: {{candidates: 2, ask_model_below: 0.9}}\nmodels: {{small: {{url: {server.url}, model: m}}}}"
        )
        router = await router_for(folder, INTENTS, desk_yaml=settings)
        async with timed_routing(read_desk(folder)) as timed:

            async def route(text):
                return (await timed(router, text)).routing

            yield route, await router.route(UNSURE), server


async def test_the_model_picks_an_intent_and_gives_no_confidence_of_its_own(tmp_path):
    async with routing_with(tmp_path) as (route, alone, server):
        first, second = alone.candidates
        server.script = [asks(second.intent)]
        routing = await route(UNSURE)
        assert (routing.tier, routing.intent, routing.confidence) == ("llm", second.intent, second.chance)
        assert routing.candidates == (second, first)
        assert all(f"- `{name}`" in server.prompts[0] for name in ("hours", "cake", "allergy", "jobs"))


async def test_the_model_may_find_that_no_intent_fits(tmp_path):
    async with routing_with(tmp_path, asks(None)) as (route, _, _):
        routing = await route(UNSURE)
        assert (routing.tier, routing.intent, routing.torn) == ("llm", None, False)


async def test_an_invented_intent_is_not_taken(tmp_path):
    async with routing_with(tmp_path, asks("give_discount")) as (route, alone, _):
        assert (await route(UNSURE)).candidates == alone.candidates


async def test_a_failure_is_not_remembered(tmp_path):
    async with routing_with(tmp_path, Reply(status=400), asks("jobs")) as (route, alone, _):
        assert (await route(UNSURE)).intent == alone.intent
        assert (await route(UNSURE)).intent == "jobs"


async def test_a_sure_classifier_asks_no_model(tmp_path):
    async with routing_with(tmp_path) as (route, _, server):
        assert (await route("when do you open")).tier == "vector"
        assert not server.requests
