import pytest

from tests.support.agents import answer, ask, decline, use, with_agents
from tests.support.model import Reply

CLERK = "clerk: {description: Help readers., tools: [news, loans, hold]}"
SEATS = answer("Poetry night has 40 seats.", '"title":"Poetry night","seats":40')


async def test_it_uses_a_tool_answers_as_soon_as_it_can_and_keeps_its_thoughts_for_the_trace(tmp_path):
    async with with_agents(tmp_path, CLERK, use("news"), SEATS) as (chat, _, model):
        said = await chat.say("go, what is on?")
    assert (said.text, len(model.requests)) == ("Poetry night has 40 seats.", 2)
    assert said.steps("move")[0].notes["thought"] == "a private thought"


async def test_a_near_miss_name_is_corrected_and_bad_arguments_go_back_with_the_reason(tmp_path):
    script = use("loans", kard="12345678"), use("Loan", card="12345678"), SEATS
    async with with_agents(tmp_path, CLERK, *script) as (chat, api, model):
        assert (await chat.say("go, card 12345678")).outcome == "answered"
    assert "Did you mean `card`" in model.prompts[1]
    assert [request.path for request in api.requests] == ["/loans/12345678"]


@pytest.mark.parametrize(
    ("script", "why", "steps"),
    [
        ([use("news"), use("news")], "the same call twice", 5),
        ([use("news"), use("loans", card="12345678")], "the same result twice", 5),
        ([use("news")], "the step limit", 1),
    ],
)
async def test_going_in_circles_forces_a_conclusion(tmp_path, script, why, steps):
    agents = CLERK.replace("}", f", steps: {steps}}}")
    async with with_agents(tmp_path, agents, *script, SEATS) as (chat, _, _):
        said = await chat.say("go, card 12345678")
    assert (said.steps("conclude")[0].notes["why"], said.text) == (why, "Poetry night has 40 seats.")


async def test_it_pauses_for_a_question_and_a_yes_across_restarts_and_asks_the_model_nothing_twice(tmp_path):
    async with with_agents(tmp_path, CLERK, ask("Which book?")) as (chat, _, _):
        assert (await chat.say("go and hold one")).text == "Which book?"
    async with with_agents(tmp_path, CLERK, use("hold", title="Dune")) as (chat, api, model):
        assert (await chat.say("Dune")).outcome == "confirm"
        assert (sum("Your job" in prompt for prompt in model.prompts), api.requests) == (1, [])
    async with with_agents(tmp_path, CLERK, None) as (chat, api, model):
        done = await chat.say("yes")
    assert (done.outcome, done.text, api.bodies, model.requests) == (
        "done",
        "Dune is on hold.",
        [{"title": "Dune"}],
        [],
    )


@pytest.mark.parametrize(
    "lie",
    [
        answer("Poetry night has 55 seats.", '"seats":40'),
        answer("Everything is free.", "it is free"),
        answer("Pandas attend gratis.", '"title":"Poetry night"'),
        answer("I have booked Poetry night.", '"title":"Poetry night"'),
        answer("You can attend Poetry night.", '"title":"Poetry night"'),
        ask("What is your password?"),
        ask("Shall I confirm the hold?"),
        use("hold", title="A title that nobody gave"),
        use("pay", sum="5"),
        decline(),
        "<think>hm",
        Reply(status=400),
    ],
)
async def test_whatever_a_model_gets_wrong_the_customer_gets_the_documents(tmp_path, lie):
    async with with_agents(tmp_path, CLERK, use("news"), lie) as (chat, api, _):
        said = await chat.say("go, what does a late book cost?")
    assert (said.text, [request.path for request in api.requests]) == ("A late book costs 2 dollars a week.", ["/news"])


async def test_a_long_result_is_shown_as_five_rows_and_the_rest_is_fetched_by_reference(tmp_path):
    script = use("news"), use("read_more", more="r1@5"), answer("Talk g has 7 seats.", '"name":"Talk g","seats":7')
    async with with_agents(tmp_path, CLERK, *script) as (chat, api, model):
        api.usual = (200, [{"name": f"Talk {letter}", "seats": n} for n, letter in enumerate("abcdefghijkl", 1)])
        assert (await chat.say("go")).text == "Talk g has 7 seats."
    assert ["Talk g" in prompt for prompt in model.prompts] == [False, False, True]


async def test_only_the_tools_nearest_the_request_are_offered(tmp_path):
    names = ["atlas", "ballad", "comic", "diary", "essay", "fable", "guide", "haiku", "idyll", "koan", "lyric", "myth"]
    tools = "".join(
        f"{n}: {{description: Finds a {n}., risk: read, http: {{url: '{{{{ env.API }}}}/'}}}}\n" for n in names
    )
    agents = f"clerk: {{description: Help., tools: [{', '.join(names)}]}}"
    async with with_agents(tmp_path, agents, decline(), files={"tools/many.yaml": tools}) as (chat, _, model):
        await chat.say("go, a lyric please")
    offered = [name for name in names if f"{name}()" in model.prompts[0]]
    assert "lyric" in offered
    assert 5 <= len(offered) <= 8
