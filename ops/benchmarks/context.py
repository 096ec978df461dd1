"""Compares prompts in long conversations with prompts that hold the full history: `python -m ops.benchmarks.context`.

Seeded, simulated customers ask the demo desk its calibration questions, mixed with small talk and planted facts. The
model is a stand-in whose answers are always rejected, so the desk writes its own replies and only the prompts are
measured.
"""

import asyncio
import json
import random
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory

import typer
from aiohttp import web

from adapters.store.db.sqlite import open_sqlite
from adapters.store.repositories.turns import TurnStore
from core.base.schema import Frozen
from core.files.yaml_file import YamlFile
from core.llm.model import Prompt
from core.llm.prompt_builder import fence, prompt_size
from core.llm.tokens import tokens_in
from core.tracing.trace import Trace
from ops.benchmarks.processes import frontdesk

_FACTS, _PLANTED_WITHIN, _SHARE_OF_ASIDES = 6, 20, 0.25
_CONTEXT = re.compile(r"<(earlier_turns|exchange)>\n.*?\n</\1>\n\n", re.DOTALL)


class ScriptMaterial(Frozen):
    facts: dict[str, list[str]]
    asides: list[str]


@dataclass(frozen=True)
class ScriptLine:
    text: str
    planted: str = ""


@dataclass(frozen=True)
class PromptMeasurement:
    """The measurements of one prompt that asks the model for an answer."""

    turn: int
    tokens: int
    with_full_history: int
    planted: int
    kept: int


def _script(chance: random.Random, talk: ScriptMaterial, questions: Sequence[str], turns: int) -> list[ScriptLine]:
    lines = [
        ScriptLine(chance.choice(talk.asides if chance.random() < _SHARE_OF_ASIDES else questions))
        for _ in range(turns)
    ]
    places, facts = chance.sample(range(_PLANTED_WITHIN), _FACTS), chance.sample(list(talk.facts), _FACTS)
    for place, fact in zip(places, facts, strict=True):
        planted = chance.choice(talk.facts[fact] or [str(chance.randrange(1100, 9900))])
        lines[place] = ScriptLine(fact.format(planted), planted)
    return lines


def _measures(script: Sequence[ScriptLine], traces: Sequence[Trace]) -> Iterator[PromptMeasurement]:
    history = 0
    for turn, trace in enumerate(traces):
        planted = [line.planted for line in script[:turn] if line.planted]
        for step in (step for step in trace.steps if step.name == "model.answer"):
            prompt = Prompt.model_validate(step.notes["prompt"])
            size, text = prompt_size(prompt), prompt.messages[0].text
            context = "".join(block[0] for block in _CONTEXT.finditer(text))
            kept = sum(fact in context for fact in planted)
            yield PromptMeasurement(turn + 1, size, size - tokens_in(context) + history, len(planted), kept)
        history += tokens_in(fence("exchange", f"Customer: {trace.input}\nYou: {trace.reply}")) + 1


@asynccontextmanager
async def _stand_in() -> AsyncIterator[dict[str, str]]:
    async def answer(_: web.BaseRequest) -> web.Response:
        return web.json_response({"choices": [{"message": {"content": '{"passages_answer": true}'}}]})

    runner = web.ServerRunner(web.Server(answer, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield {"FRONTDESK_LLM_URL": f"http://127.0.0.1:{runner.addresses[0][1]}/v1", "FRONTDESK_LLM_MODEL": "stand-in"}
    finally:
        await runner.cleanup()


async def _play(desk: Path, scripts: Sequence[Sequence[ScriptLine]]) -> list[PromptMeasurement]:
    said = [{"user": f"u{number}", "text": line.text} for number, script in enumerate(scripts) for line in script]
    async with _stand_in() as model:
        given = "\n".join(map(json.dumps, said))
        replies = iter((await frontdesk("chat", "--json", "--desk", desk, given=given, env=model)).splitlines())
    measures: list[PromptMeasurement] = []
    database = open_sqlite(desk / "data" / "frontdesk.db")
    try:
        for script in scripts:
            traces = [await TurnStore(database).get(json.loads(next(replies))["trace_id"]) for _ in script]
            measures += _measures(script, [trace for trace in traces if trace])
    finally:
        await database.close()
    return measures


def _row(name: str, measures: Sequence[PromptMeasurement]) -> str:
    ours, full = fmean(each.tokens for each in measures), fmean(each.with_full_history for each in measures)
    p95 = quantiles((each.tokens for each in measures), n=20)[-1]
    kept, planted = sum(each.kept for each in measures), sum(each.planted for each in measures)
    cells = (name, len(measures), f"{full:,.0f}", f"{ours:,.0f}", f"{p95:,.0f}", f"{1 - ours / full:.1%}")
    return f"| {' | '.join(map(str, cells))} | {kept / planted:.1%} of {planted:,} |"


async def measure_context(desk: Path, conversations: int = 10, turns: int = 100) -> None:
    """Creates a demo desk in the folder `desk`, plays the conversations and prints the table of results."""
    await frontdesk("init", desk)
    with (desk / "desk.yaml").open("a", encoding="utf-8") as settings:
        settings.write("\nlimits: {messages_per_minute: 100000}\n")
    rows = (desk / "calibration" / "retrieval.jsonl").read_text(encoding="utf-8").splitlines()
    asked = [json.loads(row)["text"] for row in rows]
    talks = YamlFile(Path(__file__).with_name("context_talk.yaml")).read(dict[str, ScriptMaterial])
    scripts = []
    for seed in range(conversations):
        language = ("zh", "en")[seed % 2]
        questions = [text for text in asked if text.isascii() == (language == "en")]
        scripts.append(_script(random.Random(seed), talks[language], questions, turns))
    measures = await _play(desk, scripts)
    typer.echo("| Turns | Prompts | Full history | Frontdesk | p95 | Fewer | Planted facts kept |\n" + "|---" * 7 + "|")
    for last in range(20, turns + 1, 20):
        typer.echo(_row(f"{last - 19} to {last}", [each for each in measures if last - 20 < each.turn <= last]))
    typer.echo(_row("All", measures))


def main(conversations: int = 10, turns: int = typer.Option(100, min=_PLANTED_WITHIN)) -> None:
    with TemporaryDirectory() as scratch:
        asyncio.run(measure_context(Path(scratch, "desk"), conversations, turns))


if __name__ == "__main__":
    typer.run(main)
