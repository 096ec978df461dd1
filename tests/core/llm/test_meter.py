from contextlib import AsyncExitStack
from datetime import UTC, date, datetime, timedelta

import pytest

from adapters.models.factory import open_models
from adapters.store.connection import open_database
from adapters.store.store import Store
from core.base.errors import ConfigError
from core.base.schema import Frozen
from core.desk.desk import read_desk
from core.llm.client import LlmClient
from core.llm.prompt_parts import PromptBlock, PromptParts
from core.tracing.recorder import Recorder
from tests.support.model import ModelServer, Reply

PRICES = "prices: {scripted: {input: 1000, output: 2000, cache_read: 100}}"
CALL = 0.025  # 11 tokens in and 7 out


class Word(Frozen):
    word: str


class Process:
    now = datetime(2026, 3, 1, 15, tzinfo=UTC)  # 23:00 in Taipei

    async def ask(self, text="Hi", **prompt_parts):
        self.recorder = Recorder("t")
        self.llm = LlmClient(self.models, self.recorder, 30)
        return await self.llm.ask(
            "small", "word", PromptParts("Say.", [PromptBlock("text", text)], **prompt_parts), Word
        )

    async def alerts(self):
        return [(alert.kind, alert.subject, alert.count) for alert in await self.store.alerts.latest()]


@pytest.fixture
async def server(monkeypatch):
    async with ModelServer({"word": "hi"}) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
async def start(tmp_path, server):
    async with AsyncExitStack() as stack:

        async def start(more=""):
            (tmp_path / "desk.yaml").write_text(f"timezone: Asia/Taipei\nmodels: {{{PRICES}, {more}}}")
            process = Process()
            process.store = Store(await stack.enter_async_context(open_database(tmp_path)))
            opening = open_models(read_desk(tmp_path), lambda: process.now, process.store.spending)
            process.models = await stack.enter_async_context(opening)
            return process

        yield start


async def test_processes_share_the_budget_until_the_desks_midnight_and_alert_once(start, server):
    one, other = await start("daily_budget: 0.04"), await start("daily_budget: 0.04")
    assert [bool(await process.ask()) for process in (one, other, one, other)] == [True, True, False, False]
    assert (len(server.requests), one.llm.has("large")) == (2, False)
    assert await one.alerts() == [("budget_spent", "2026-03-01", 1)]
    one.now += timedelta(hours=1)
    assert await one.ask()
    rows = await one.store.spending.between(date(2026, 3, 1), date(2026, 3, 2))
    assert [(row.calls, row.tokens_in, row.cost) for row in rows] == [(2, 22, 2 * CALL), (1, 11, CALL)]


async def test_cached_tokens_cost_less_and_failed_or_unreported_calls_are_not_free(start, server):
    process, choices = await start(), [{"message": {"content": '{"word": "hi"}'}}]
    usage = {"prompt_tokens": 100, "completion_tokens": 0, "prompt_tokens_details": {"cached_tokens": 90}}
    server.script = [Reply(body={"choices": choices, "usage": usage}), Reply("{", stop="length")]
    server.script.append(Reply(body={"choices": choices}))
    costs = []
    for _ in range(3):
        await process.ask()
        costs.append(process.recorder.steps()[0].cost)
    assert costs[:2] == [0.019, CALL]
    assert costs[2] > CALL
    assert await process.store.spending.spent_on(date(2026, 3, 1)) == pytest.approx(sum(costs))


async def test_a_prompt_over_its_cap_is_never_sent(start, server):
    process = await start()
    assert await process.ask("字" * 1300, is_step=True) is None
    assert (server.requests, "cap of 1200" in process.recorder.steps()[0].error) == ([], True)
    assert await process.ask("字" * 1300)


async def test_one_large_prompt_in_twenty_is_no_alert_but_more_are(start):
    process = await start()
    for text in ["Hi"] * 19 + ["字" * 2600]:
        await process.ask(text)
    assert await process.alerts() == []
    for _ in range(3):
        await process.ask("字" * 2600)
    assert await process.alerts() == [("prompts_large", "2026-03-01", 1)]


def test_a_budget_with_no_prices_is_a_mistake(tmp_path):
    (tmp_path / "desk.yaml").write_text("models: {daily_budget: 5}")
    with pytest.raises(ConfigError, match="needs `prices`"):
        read_desk(tmp_path)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply("The model `scripted` has been retired", status=400), "has been retired"),
        (Reply("Incorrect key loopback-key", status=401), "Incorrect key [key]"),
        (Reply(message={"refusal": "I can't help with that"}), "I can't help with that"),
        (Reply("{", stop="length"), "cut off"),
        ("Hello!", "unusable output"),
    ],
)
async def test_a_model_that_keeps_failing_raises_one_alert_in_the_providers_words(start, server, reply, words):
    process, server.script = await start(), [reply]
    for _ in range(4):
        assert not await process.ask()
    (alert,) = await process.store.alerts.latest()
    assert (alert.kind, alert.subject, alert.count) == ("model_failing", "compatible/scripted", 2)
    assert words in alert.text


async def test_failures_between_good_answers_raise_no_alert(start, server):
    process, server.script = await start(), [Reply(status=400), Reply(status=400), {"word": "hi"}] * 2
    assert [bool(await process.ask()) for _ in range(6)] == [False, False, True] * 2
    assert not await process.alerts()
