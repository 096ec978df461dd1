"""A desk with nothing but pages, through whole turns."""

import asyncio

import pytest
import pytest_asyncio

from adapters.encoder.reranker import DEFAULT_MODEL, local_reranker
from core.base.messages import Citation
from core.desk.desk import read_desk
from tests.support.demo import talking, write

pytestmark = pytest.mark.asyncio(loop_scope="module")

_FILES = {
    "desk.yaml": f"knowledge: {{docs_url: 'https://help.example/en', rerank: {{model: {DEFAULT_MODEL}}}}}",
    "docs/account/close.mdx": """---
title: Close your account
---
<Meta description="Closing an account" />

Learn how to close your account.

1. Open **Settings**.
2. Choose **Close account**. ![The button](close.png)
""",
    "docs/lamps.md": """# Lamps

## The KX-2000 lamp

The KX-2000 takes a 9 W bulb.

## Flickering

If a lamp flickers, tighten the bulb.

## Cleaning

Wipe the shade with a dry cloth.
""",
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def chat(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("desk"), _FILES)
    await asyncio.to_thread(local_reranker(read_desk(folder)).wait)
    async with talking(folder) as chat:
        yield chat


async def test_an_answer_is_its_section_under_its_title_with_a_link_to_the_page(chat):
    (reply,) = (await chat.say("How do I delete my profile for good?")).replies
    assert reply.text == "**Close your account**\n\n1. Open **Settings**.\n2. Choose **Close account**."
    assert reply.sources == ("account/close.mdx",)
    assert reply.citations == (Citation(title="Close your account", url="https://help.example/en/account/close"),)


async def test_the_reranker_runs_only_in_doubt_and_is_skipped_when_it_is_busy(chat):
    search = chat.desk.knowledge.search
    assert not (await search("the lamp flickers, flickering")).reranked
    results = await asyncio.gather(*(search(f"my light blinks {count} times") for count in range(20)))
    assert {result.reranked for result in results} == {True, False}
    assert {result.hits[0].headings[-1] for result in results if result.reranked} == {"Flickering"}


async def test_a_model_is_found_however_it_is_spelt_and_another_gets_only_an_offer(chat):
    assert "9 W" in (await chat.say("which bulb does the kx2000 take", "bo")).text
    offer = await chat.say("which bulb does the KX-3000 take", "cy")
    assert (offer.outcome, offer.trace.intent) == ("asked", None)
    assert (offer.buttons[0].label, offer.buttons[-1].label) == ("Lamps › The KX-2000 lamp", "None of these")
    assert (await chat.press(offer.buttons[0], "cy")).text == "The KX-2000 takes a 9 W bulb."
    none = await chat.press(offer.buttons[-1], "cy")
    assert (none.outcome, [button.id for button in none.buttons]) == ("no_answer", ["person"])


async def test_a_question_about_something_else_gets_no_offer(chat):
    assert (await chat.say("who won the football on Saturday", "di")).outcome == "no_answer"
