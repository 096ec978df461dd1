from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from adapters.encoder.loader import desk_encoder
from core.base.encoder import EncoderFailed
from core.desk.desk import read_desk

GOOD = {"data": [{"index": 1, "embedding": [0, 2]}, {"index": 0, "embedding": [3, 0]}]}


@asynccontextmanager
async def endpoint(folder, *script):
    """Answers with each (status, body) in turn, and repeats the last."""
    requests = []

    async def answer(request):
        requests.append((request.headers.get("Authorization"), await request.json()))
        status, body = script[min(len(requests), len(script)) - 1]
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
