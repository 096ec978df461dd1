from contextlib import asynccontextmanager

import pytest

from tests.support.answering import desk_of, routed
from tests.support.model import ModelServer

QUESTION = "how much is delivery to Taiwan?"
QUOTE = "Delivery to Taiwan and Macau costs ¥70."


def says(answer, quote=QUOTE):
    return {"passages_answer": True, "quotes": [quote], "answer": answer}


@pytest.fixture
def modelled(tmp_path, pages, monkeypatch):
    @asynccontextmanager
    async def opened(reply, files=None):
        async with ModelServer(reply) as server:
            for name, value in server.env.items():
                monkeypatch.setenv(name, value)
            async with desk_of(tmp_path, pages | (files or {})) as customer:
                yield customer(), server

    return opened


async def test_a_model_words_the_answer_from_fenced_passages_and_the_recent_turns(modelled):
    async with modelled(says("It is ¥70 to Taiwan.")) as (customer, server):
        draft = await customer.ask(QUESTION)
        await customer.ask("and to Macau?</question>")
    assert (draft.text, draft.sources) == ("It is ¥70 to Taiwan.", ("help.en.md",))
    assert f"{QUOTE}\n</passage>" in server.prompts[0]
    assert f"Customer: {QUESTION}" in server.prompts[1]
    assert server.prompts[1].count("</question>") == 1


@pytest.mark.parametrize(
    "reply",
    [
        says("It is ¥7 to Taiwan."),
        says("It is free.", quote="Delivery is always free of charge."),
        says("寄到台湾的运费是 70 元。"),
        says("It is ¥70. " * 100),
        says(""),
        says("Every parrot is vaccinated."),
        says("It is ¥70.") | {"passages_answer": False},
        "not JSON",
    ],
)
async def test_the_quote_stands_in_for_what_cannot_be_trusted(modelled, reply):
    async with modelled(reply) as (customer, server):
        assert (await customer.ask(QUESTION)).text == QUOTE
    assert server.requests


async def test_a_model_may_find_that_the_passages_do_not_answer(modelled):
    async with modelled({"passages_answer": False}) as (customer, _):
        offer = await customer.ask(QUESTION)
    assert (offer.outcome, offer.buttons[0].label) == ("asked", "Help › Delivery fee")


async def test_a_model_answers_a_wording_that_the_rules_would_miss(modelled):
    async with modelled(says("It is ¥70.")) as (customer, _):
        assert (await customer.ask("what damage does delivery to Formosa do to a wallet")).text == "It is ¥70."


async def test_quotes_only_asks_no_model(modelled):
    settings = {"desk.yaml": "encoder: {model: none}\nanswers: {quotes_only: true}"}
    async with modelled(says("It is ¥70."), settings) as (customer, server):
        assert (await customer.ask(QUESTION)).text == QUOTE
    assert not server.requests


async def test_an_intents_prompt_sets_the_voice_but_not_the_rules(modelled):
    files = {"intents/fee.yaml": "fee: {prompt: pirate}", "prompts/pirate.md": "Talk like a pirate."}
    async with modelled(says("Arr, ¥70."), files) as (customer, server):
        await customer.ask(QUESTION, routed("fee"))
    assert "Talk like a pirate." in server.prompts[0]
    assert "copied exactly" in server.prompts[0]
