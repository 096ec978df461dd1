"""The bundled store, as its customers talk to it. Each line is what is said, the outcome, and words of the reply."""

import shutil
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
import pytest_asyncio

from tests.support.demo import DEMO, snapshot_of, talking, write
from tests.support.model import ModelServer

pytestmark = pytest.mark.asyncio(loop_scope="module")

STORE, NORA = DEMO.with_name("store"), "nora@example.com"
CONVERSATIONS = {
    "a request that names its item is not asked about, and can be amended at the confirmation": [
        ("hi, I'd like to return the lamp", "asked", "e-mail address"),
        (NORA, "asked", "refund for Desk Lamp"),
        ("gift card", "confirm", "$39.00 to your gift card"),
        ("and the kettle too", "confirm", "$73.00"),
        ("actually, only the lamp", "confirm", "refund $39.00"),
        ("to my visa instead", "confirm", "Visa ending 4417"),
        ("yes", "done", "return of Desk Lamp is open"),
    ],
    "all pending orders are one request with one confirmation": [
        ("cancel all my pending orders", "asked"),
        ("Nora Quist", "asked", "ZIP"),
        ("97205", "asked", "by mistake"),
        ("ordered by mistake", "confirm", "1. Order #F1000103", "2. Order #F1000104"),
        ("yes", "done", "#F1000103 is cancelled", "#F1000104 is cancelled"),
    ],
    "several matches narrow the list": [
        (f"I want to return a blanket. {NORA}", "asked", "1. Wool Blanket", "2. Wool Blanket"),
        ("the cheaper one", "asked", "Where shall the refund"),
        ("1", "confirm", "twin"),
    ],
    "a variant is found by its options": [
        ("I'm Nora Quist, zip 97205. I want to exchange my jacket for the blue XL", "asked", "$5.00 difference"),
        ("paypal", "confirm", "color blue, size XL"),
        ("yes", "done", "exchange is open"),
    ],
    "an address is split into its parts, and goes to all that were chosen": [
        ("I moved. my email is omar@example.com", "asked", "Which address"),
        ("both", "asked", "new address"),
        ("44 Elm Street, Suite 2, Dallas, Texas 75201", "confirm", "Dallas, TX 75201"),
        ("yes please", "done", "Default address: it is now", "#F1000202 now goes to"),
    ],
    "that order is the one just shown": [
        (f"show my orders, {NORA}", "asked"),
        ("the first one", "answered", "#F1000101"),
        ("I want to return everything in that order except the jacket", "asked", "for Desk Lamp, Electric Kettle go"),
    ],
    "a list can be left for another change": [
        (f"I want to change the tent I ordered to another version. {NORA}", "asked", "Which version"),
        ("Hm, none of them sleeps two in spring. Please cancel my order.", "asked", "cancel"),
    ],
    "an unknown customer looks like a wrong proof, and the tries are limited": [
        ("where's my order", "asked"),
        ("nobody@example.com", "refused", "doesn't match"),
        ("Nora Quist 11111", "refused", "doesn't match"),
        ("other@example.com", "refused", "too many"),
    ],
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def store(tmp_path_factory):
    desk = await snapshot_of(shutil.copytree(STORE, tmp_path_factory.mktemp("store") / "desk"))

    @asynccontextmanager
    async def new_store(folder):
        shutil.copytree(STORE / "backend", folder / "backend")
        async with talking(folder, replace(desk, folder=folder)) as chat:
            yield chat

    return new_store


@pytest.mark.parametrize("name", CONVERSATIONS)
async def test_a_customer_gets_it_done(store, tmp_path, name):
    async with store(tmp_path) as chat:
        for text, outcome, *words in CONVERSATIONS[name]:
            said = await chat.say(text)
            assert (said.outcome, [word for word in words if word not in said.text]) == (outcome, []), (text, said)


@pytest.mark.parametrize(("rows", "expected"), [([5], "refund for Wool Blanket"), ([99], "couldn't tell")])
async def test_a_model_picks_among_the_offered_rows_and_nothing_else(store, tmp_path, rows, expected):
    returning = {"commands": [{"do": "request", "intent": "return_items"}]}
    picking = {"commands": [{"do": "pick", "list": 1, "rows": rows}]}
    async with ModelServer(lambda request: picking if "<lists>" in request.prompt else returning) as model:
        write(tmp_path, {".env": "".join(f"{name}={value}\n" for name, value in model.env.items())})
        async with store(tmp_path) as chat:
            await chat.say(f"I want to return something. {NORA}")
            assert expected in (await chat.say("whichever would cover a double bed")).text
    assert NORA not in "".join(model.prompts)
