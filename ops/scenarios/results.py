"""Runs a case to get its result, and writes results as JUnit XML."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from time import perf_counter
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from core.base.ids import TraceId, new_id
from core.base.schema import Frozen
from core.llm.client import LlmClient
from core.tracing.recorder import Recorder
from core.understanding.first_message import route_first_message
from ops.scenarios.expectations import differences, not_among
from ops.scenarios.load import ScenarioCase
from ops.scenarios.runner import ScenarioRunner, UnplayableTurn
from ops.scenarios.scenario import NONE, Scenario, ScenarioTurn

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Status = Literal["passed", "failed", "known_miss", "mended"]
"""`mended` is a known miss that now passes."""


class FailedTurn(Frozen):
    """The first turn that did not go as expected. Later turns are not run, because they depend on it."""

    turn: int
    input: str
    differences: tuple[str, ...]
    reply: str = ""

    def __str__(self) -> str:
        reply = [f"reply: {self.reply}"] if self.reply else []
        return "\n".join([f"turn {self.turn}: {self.input}", *self.differences, *reply])


class CaseResult(Frozen):
    name: str
    file: Path
    line: int
    kind: Literal["conversation", "routing"]
    status: Status
    miss: FailedTurn | None
    seconds: float


async def run_case(runner: ScenarioRunner, case: ScenarioCase) -> CaseResult:
    scenario, start = case.scenario, perf_counter()
    miss = await (_misrouted(runner, scenario.turns[0]) if case.routing_only else first_miss(runner, scenario))
    bad: Status = "known_miss" if scenario.known_miss else "failed"
    good: Status = "mended" if scenario.known_miss else "passed"
    return CaseResult(
        name=scenario.name,
        file=case.file,
        line=case.line,
        kind="routing" if case.routing_only else "conversation",
        status=bad if miss else good,
        miss=miss,
        seconds=round(perf_counter() - start, 3),
    )


async def first_miss(runner: ScenarioRunner, scenario: Scenario) -> FailedTurn | None:
    async with runner.start_run(scenario) as run:
        for number, move in enumerate(scenario.turns, 1):
            try:
                played = await run.play(move)
            except UnplayableTurn as why:
                return FailedTurn(turn=number, input=move.shown, differences=(str(why),))
            if found := tuple(differences(move, played, runner.desk)):
                return FailedTurn(turn=number, input=move.shown, differences=found, reply=played.trace.reply)
    return None


async def _misrouted(runner: ScenarioRunner, move: ScenarioTurn) -> FailedTurn | None:
    recorder = Recorder(TraceId(new_id()))
    llm = LlmClient(runner.services.models, recorder, runner.desk.settings.limits.turn_seconds)
    today = runner.services.clock().astimezone(runner.desk.settings.timezone).date()
    routing = await route_first_message(runner.desk, runner.desk.router, llm, recorder, move.shown, today)
    found = tuple(not_among("intent", move.intent, routing.intent or NONE))
    return FailedTurn(turn=1, input=move.shown, differences=found) if found else None


def junit(results: Sequence[CaseResult]) -> bytes:
    """Returns the results as JUnit XML, with one suite per file. A known miss is reported as skipped."""
    root = Element("testsuites", _totals(results))
    for file, grouped in groupby(results, key=lambda result: result.file):
        own = list(grouped)
        suite = SubElement(root, "testsuite", _totals(own), name=file.stem)
        for result in own:
            place = {"classname": file.stem, "file": str(file), "line": str(result.line)}
            case = SubElement(suite, "testcase", place, name=result.name, time=str(result.seconds))
            if result.miss:
                tag = "failure" if result.status == "failed" else "skipped"
                SubElement(case, tag, message=result.miss.differences[0]).text = str(result.miss)
    indent(root)
    return _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode")).encode()


def _totals(results: Sequence[CaseResult]) -> dict[str, str]:
    return {
        "tests": str(len(results)),
        "failures": str(sum(result.status == "failed" for result in results)),
        "skipped": str(sum(result.status == "known_miss" for result in results)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
