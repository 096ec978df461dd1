import asyncio
from contextlib import aclosing
from datetime import UTC, datetime, timedelta

import pytest
import stamina
from pydantic import BaseModel, Field

from adapters.models.api import strict_schema
from adapters.models.connections import MAX_RESPONSE_BYTES, Connections
from adapters.models.errors import classify_error
from adapters.models.remote import RemoteModel
from core.llm.model import ChatMessage, ModelFailed, Prompt
from core.llm.prices import Usage
from core.llm.settings import Endpoint
from tests.support.model import ModelServer, Reply

PROMPT = Prompt(instruction="Reply in JSON.", messages=(ChatMessage(by="user", text="Hi"),), max_tokens=100)
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


class Inner(BaseModel):
    title: str = Field(default="", max_length=9)


class Shape(BaseModel):
    items: list[Inner] | None = None


class Scene:
    def __init__(self, server, connections):
        self.server, self.connections, self.now = server, connections, NOON

    def begin(self, *script, **settings):
        self.server.script, self.server.requests = list(script), []
        endpoint = Endpoint(url=self.server.url, model="m", **settings)
        self.model = RemoteModel(endpoint, "key-1", self.connections, lambda: self.now)
        return self

    async def complete(self, prompt=PROMPT):
        return await self.model.complete(prompt, Shape.model_json_schema(), 60)

    async def failure(self, prompt=PROMPT):
        with pytest.raises(ModelFailed) as failed:
            await self.complete(prompt)
        return str(failed.value)


@pytest.fixture
async def scene():
    async with ModelServer() as server, aclosing(Connections()) as connections:
        yield Scene(server, connections)


@pytest.fixture
def no_backoff():
    with stamina.set_testing(True, attempts=99, cap=True):
        yield


@pytest.mark.parametrize(
    ("provider", "form", "fields"),
    [
        ("openai", "json_schema", {"max_completion_tokens": 2100}),
        ("gemini", "json_schema", {"max_tokens": 4100, "reasoning_effort": "low"}),
        ("deepseek", "json_object", {"max_tokens": 100, "thinking": {"type": "disabled"}}),
        ("qwen", "json_object", {"max_tokens": 100, "enable_thinking": False}),
        ("ollama", "json_schema", {"max_tokens": 100, "reasoning_effort": "none"}),
        ("llama.cpp", "json_schema", {"max_tokens": 100, "chat_template_kwargs": {"enable_thinking": False}}),
        ("vllm", "json_schema", {"max_tokens": 100, "chat_template_kwargs": {"enable_thinking": False}}),
    ],
)
async def test_each_provider_is_asked_in_its_own_terms(scene, provider, form, fields):
    await scene.begin("{}", provider=provider).complete()
    (request,) = scene.server.requests
    assert request.headers["authorization"] == "Bearer key-1"
    assert request.body.pop("response_format")["type"] == form
    assert request.body == {"model": "m", "messages": request.body["messages"], **fields}


async def test_anthropic_gets_no_prefill_and_only_its_text_blocks_are_read(scene):
    usage = {"input_tokens": 1, "cache_read_input_tokens": 20, "cache_creation_input_tokens": 300, "output_tokens": 4}
    blocks = [{"type": "thinking", "thinking": "hmm"}, {"type": "text", "text": "{}"}]
    scene.begin(Reply(body={"content": blocks, "stop_reason": "end_turn", "usage": usage}), provider="anthropic")
    answer = await scene.complete(
        Prompt(instruction="Go", messages=(*PROMPT.messages, ChatMessage(by="assistant", text="{")))
    )
    (request,) = scene.server.requests
    assert (answer.text, answer.usage.tokens_in, answer.usage.tokens_out) == ("{}", 321, 4)
    assert (request.headers["x-api-key"], request.headers["anthropic-version"]) == ("key-1", "2023-06-01")
    assert request.body.keys() == {"model", "max_tokens", "system", "messages", "output_config"}
    assert request.body["output_config"]["format"]["type"] == "json_schema"
    assert request.body["messages"][-1]["role"] == "user"


def test_a_strict_schema_requires_every_field_and_allows_no_other():
    closed = strict_schema(Shape.model_json_schema())
    inner = {"properties": {"title": {"type": "string"}}, "required": ["title"], "additionalProperties": False}
    assert (closed["required"], closed["$defs"]["Inner"]) == (["items"], {"type": "object", **inner})
    assert strict_schema({"type": "object", "properties": {"any": {"type": "object"}}}) is None


async def test_temperature_and_extra_fields_are_sent_when_set(scene):
    await scene.begin("{}", temperature=0, extra={"top_p": "0.5", "a": {"on": "false"}, "tier": "flex"}).complete()
    assert scene.server.requests[0].body.items() >= {"temperature": 0, "top_p": 0.5, "tier": "flex"}.items()
    assert scene.server.requests[0].body["a"] == {"on": False}


async def test_an_unknown_server_teaches_its_dialect_once(scene):
    def picky(request):
        if "max_tokens" in request.body:
            return Reply("'max_tokens' is not supported. Use 'max_completion_tokens'.", status=400)
        is_schema = request.body["response_format"]["type"] == "json_schema"
        return Reply("This response_format type is unavailable", status=400) if is_schema else "{}"

    await scene.begin(picky).complete()
    await scene.complete()
    assert len(scene.server.requests) == 4


async def test_extra_fields_are_merged_at_every_depth(scene):
    await scene.begin("{}", provider="anthropic", extra={"output_config": {"effort": "high"}}).complete()
    config = scene.server.requests[0].body["output_config"]
    assert (config["effort"], config["format"]["type"]) == ("high", "json_schema")
    await scene.begin("{}", extra={"response_format": {"type": "json_object"}}).complete()
    assert scene.server.requests[0].body["response_format"] == {"type": "json_object"}


def thinker(request):
    """A model that can't stop thinking, and spends 1,500 tokens of its cap on that."""
    if "thinking" in request.body:
        return Reply('"thinking.type.disabled" is not supported for this model.', status=400)
    cut = "max_tokens" if request.path.endswith("/messages") else "length"
    return "{}" if request.body["max_tokens"] > 1500 else Reply("{", stop=cut)


@pytest.mark.parametrize(
    ("provider", "requests"), [("anthropic", 2), ("gemini", 2), ("compatible", 3), ("deepseek", 4)]
)
async def test_a_model_that_thinks_is_given_room_and_keeps_it(scene, provider, requests):
    first, second = await scene.begin(thinker, provider=provider).complete(), await scene.complete()
    assert (first.text, second.text, len(scene.server.requests)) == ("{}", "{}", requests)
    assert first.usage.tokens_in == (11 if requests == 2 else 22), "the reply that was cut off is paid for too"


async def test_no_room_is_added_against_the_setting_or_for_a_model_that_rambles(scene):
    for script, settings in ((thinker, {"reasoning_tokens": 0}), (Reply("word " * 100, stop="length"), {})):
        assert "cut off" in await scene.begin(script, **settings).failure()
        assert len(scene.server.requests) == 1


async def test_an_older_claude_keeps_its_schema_when_it_refuses_an_effort(scene):
    def older(request):
        refusal = Reply("output_config.effort: Extra inputs are not permitted", status=400)
        return refusal if "effort" in request.body["output_config"] else "{}"

    await scene.begin(older, provider="anthropic").complete()
    assert scene.server.requests[-1].body["output_config"].keys() == {"format"}


async def test_cache_writes_and_hidden_thinking_are_counted(scene):
    details = {"cached_tokens": 60, "cache_write_tokens": 30}
    usage = {"prompt_tokens": 100, "completion_tokens": 5, "total_tokens": 905, "prompt_tokens_details": details}
    answer = await scene.begin(Reply(body={"choices": [{"message": {"content": "{}"}}], "usage": usage})).complete()
    assert answer.usage == Usage(tokens_in=100, tokens_out=805, cache_read=60, cache_written=30)


async def test_reasoning_is_stripped(scene):
    for output in ("<think>a</think> {}", "a</think>{}", "{}<think>a", Reply("{}", message={"reasoning_content": "a"})):
        assert (await scene.begin(output).complete()).text == "{}"


async def test_an_empty_refused_or_cut_answer_is_no_answer(scene):
    cut = [Reply("{}", stop="length"), Reply("{}", stop="content_filter"), Reply("{}", message={"refusal": "No"})]
    for reply in (None, "", "<think>a", *cut):
        assert "no answer" in await scene.begin(reply).failure()
    for stop in ("max_tokens", "refusal", "pause_turn"):
        assert stop in await scene.begin(Reply("{}", stop=stop), provider="anthropic").failure()
    assert "not a completion" in await scene.begin(Reply(body=b"<html>")).failure()
    assert "bytes" in await scene.begin("x" * MAX_RESPONSE_BYTES).failure()


@pytest.mark.usefixtures("no_backoff")
async def test_only_passing_faults_are_retried(scene):
    for status in (408, 429, 500, 503, 529):
        assert (await scene.begin(Reply(status=status), "{}").complete()).text == "{}"
    billing = [(429, "insufficient_quota"), (429, "enforced_spend_limit_reached"), (402, "Insufficient Balance")]
    for status, words in (*billing, (400, "no"), (401, "key-1 is wrong")):
        assert "key-1" not in await scene.begin(Reply(words, status=status), "{}").failure()
        assert len(scene.server.requests) == 1


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after-ms": "250", "retry-after": "9"}, 0.25),
        ({"retry-after": "9"}, 9),
        ({"retry-after": "Tue, 01 Jan 2030 12:00:30 GMT"}, 30),
        ({"retry-after": "soon"}, None),
    ],
)
def test_the_providers_wait_is_read(headers, seconds):
    assert classify_error(429, headers, "", NOON).seconds == seconds


async def test_a_wait_longer_than_the_turn_is_not_waited_for(scene):
    assert "429" in await scene.begin(Reply(status=429, headers={"Retry-After": "600"}), "{}").failure()


@pytest.mark.usefixtures("no_backoff")
async def test_a_model_that_keeps_failing_rests_and_then_gets_one_probe(scene):
    scene.begin(*[Reply(status=500)] * 9, "{}")
    assert ["resting" in await scene.failure() for _ in range(4)] == [False, False, False, True]
    scene.now += timedelta(seconds=31)
    probe, other = await asyncio.gather(scene.complete(), scene.failure())
    assert "resting" in other
    assert probe == await scene.complete()


async def test_a_prompt_that_ollama_would_truncate_is_not_sent(scene):
    long = Prompt(instruction="条款" * 4000, messages=PROMPT.messages)
    assert "overflow" in await scene.begin("{}", provider="ollama").failure(long)
    assert await scene.begin("{}", provider="ollama", context_tokens=16000).complete(long)


async def test_500_calls_are_in_flight_at_once(scene):
    everyone = asyncio.Barrier(500)

    async def together(_):
        await everyone.wait()
        return "{}"

    scene.begin(together)
    assert {answer.text for answer in await asyncio.gather(*(scene.complete() for _ in range(500)))} == {"{}"}
