from contextlib import aclosing
from typing import Literal

import pytest

from adapters.models.connections import Connections
from adapters.models.remote import RemoteModel
from core.base.clock import system_clock
from core.base.schema import Frozen
from core.llm.client import LlmClient
from core.llm.model import Models
from core.llm.prompt_parts import PromptParts, customer_block
from core.llm.settings import Endpoint
from core.tracing.recorder import Recorder
from tests.support.model import ModelServer, Reply


class Pick(Frozen):
    colour: Literal["red", "blue"]
    note: str = ""


RED = {"colour": "red"}


class Scene:
    def __init__(self, server, connections):
        self.server, self.recorder = server, Recorder("t")
        self.models = [
            RemoteModel(Endpoint(url=server.url, model=name), "key-1", connections, system_clock) for name in "ab"
        ]

    def begin(self, *script, models=1, seconds=30):
        self.server.script = list(script)
        self.llm = LlmClient(Models(large=tuple(self.models[:models])), self.recorder, seconds)
        return self

    async def ask(self, text="Which?"):
        prompt_parts = PromptParts("Pick.", [customer_block(text)])
        return await self.llm.ask("small", "pick", prompt_parts, Pick)


@pytest.fixture
async def scene():
    async with ModelServer() as server, aclosing(Connections()) as connections:
        yield Scene(server, connections)


async def test_loose_json_needs_no_repair(scene):
    outputs = [
        'Sure!\n```json\n{"colour": "red"}\n```',
        "{'colour': 'red',}",
        '{"colour":"red","why":1} Anything else?',
    ]
    for output in outputs:
        assert await scene.begin(output).ask() == Pick(colour="red")
    assert len(scene.server.requests) == len(outputs)


async def test_a_wrong_answer_is_repaired_once_and_each_call_is_traced(scene):
    assert await scene.begin({"colour": "green"}, Reply(RED, message={"reasoning": "hmm"})).ask() == Pick(colour="red")
    first, second = scene.recorder.steps()
    assert (first.name, second.name, second.tokens_in, second.tokens_out) == ("model.pick", "model.pick.repair", 11, 7)
    assert "colour" in first.error
    assert second.notes["output"] == '{"colour": "red"}'
    traced = second.notes["prompt"]
    assert (
        "\n\n".join([traced["instruction"], *(said["text"] for said in traced["messages"])]) == scene.server.prompts[1]
    )
    assert "JSON" in traced["instruction"]
    assert '"enum":["red","blue"]' in traced["instruction"]
    assert "hmm" not in second.model_dump_json()
    assert "key-1" not in second.model_dump_json()


async def test_a_failed_repair_gives_none(scene):
    for output in ["red", '{"a":' * 3000, {"other": 1}, RED | {"note": "[PHONE_7]"}]:
        scene.server.requests.clear()
        assert await scene.begin(output).ask() is None
        assert len(scene.server.requests) == 2


async def test_personal_data_stays_out_of_the_prompt_and_returns_in_the_answer(scene):
    answer = await scene.begin(RED | {"note": "Calling [PHONE_1]"}).ask("打给13912345678")
    assert answer.note == "Calling 13912345678"
    assert "打给[PHONE_1]" in scene.server.prompts[0]
    assert "13912345678" not in scene.server.prompts[0] + scene.recorder.steps()[0].model_dump_json()


async def test_a_hanging_model_leaves_time_for_the_next_and_is_not_asked_again(scene):
    scene.begin(lambda request: Reply(RED, delay=60 * (request.body["model"] == "a")), models=2, seconds=3)
    assert await scene.ask() == await scene.ask() == Pick(colour="red")
    assert [request.body["model"] for request in scene.server.requests] == ["a", "b", "b"]


async def test_the_turns_seconds_are_shared_by_its_calls(scene):
    assert await scene.begin(Reply(RED, delay=60), seconds=0.3).ask() is None
    assert not scene.llm.has("large")
    assert await scene.ask() is None
    assert len(scene.recorder.steps()) == 1


async def test_with_no_model_nothing_is_asked(scene):
    assert await scene.begin(RED, models=0).ask() is None
    assert scene.recorder.steps() == ()
