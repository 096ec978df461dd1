from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from adapters.encoder.loader import desk_encoder
from core.base.encoder import EncoderFailed
from core.desk.desk import read_desk
from tests.support.demo import write
from tests.support.running import running

GOOD = {"data": [{"index": 1, "embedding": [0, 2]}, {"index": 0, "embedding": [3, 0]}]}


@asynccontextmanager
async def endpoint(folder, *script):
    """Answers with each (status, body) in turn, and repeats the last."""
    requests = []

    async def answer(request):
        requests.append((request.headers.get("Authorization"), await request.json()))
        status, body = script[min(len(requests), len(script)) - 1]
        body = body(requests[-1][1]["input"]) if callable(body) else body
        return web.json_response(body, status=status)

    app = web.Application()
    app.router.add_post("/v1/embeddings", answer)
    async with TestServer(app) as server:
        (folder / "desk.yaml").write_text(f"encoder:\n  model: wide\n  url: {server.make_url('/v1')}")
        (folder / ".env").write_text("FRONTDESK_ENCODER_KEY=sesame")
        yield desk_encoder(read_desk(folder)), requests


async def test_vectors_come_back_in_order_and_of_unit_length_after_a_passing_fault(tmp_path):
    async with endpoint(tmp_path, (503, {}), (200, GOOD)) as (encoder, requests):
        vectors = await encoder.encode(["a" * 700] * 34)  # two to a batch
    assert vectors.tolist() == [[1, 0], [0, 1]] * 17
    assert requests[0] == ("Bearer sesame", {"model": "wide", "input": ["a" * 700] * 2})


@pytest.mark.parametrize(("reply", "says"), [((401, {}), "answered 401"), ((200, GOOD), "one embedding for each")])
async def test_a_failing_endpoint_is_named_and_then_left_to_rest(tmp_path, reply, says):
    async with endpoint(tmp_path, reply) as (encoder, requests):
        for expected in (says, says, says, "is resting"):
            with pytest.raises(EncoderFailed, match=expected):
                await encoder.encode(["a"])
    assert len(requests) == 3


async def test_a_request_holds_no_more_texts_than_dashscope_takes(tmp_path):
    def by_number(texts):
        return {"data": [{"index": at, "embedding": [int(text), 1]} for at, text in enumerate(texts)]}

    async with endpoint(tmp_path, (200, by_number)) as (encoder, requests):
        vectors = await encoder.encode([str(number) for number in range(45)])
    assert [round(x / y) for x, y in vectors] == list(range(45))
    assert max(len(body["input"]) for _, body in requests) == 10


async def test_a_desk_starts_and_answers_while_its_endpoint_fails(tmp_path):
    options = "{big: {examples: [the large one, family size]}, small: {examples: [the little one, just for me]}}"
    files = {
        "flows/cake.yaml": f"values: {{size: {{type: choice, ask: Which size, options: {options}}}}}\n"
        "steps: [{collect: size}, {reply: Noted}]",
        "intents/all.yaml": "cake: {handler: flow, flow: cake, examples: [order a cake, buy a cake, one cake please]}",
        "docs/hours.md": "# Hours\n\nWe open at 06:45.",
    }
    async with endpoint(write(tmp_path, files), (400, {})), running(tmp_path) as desk:
        assert desk.engine.desk().choosers
        assert "Which size" in (await desk.say("order a cake")).text
        assert "Noted" in (await desk.say("family size")).text
