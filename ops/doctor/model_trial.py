"""Puts built-in messages to the model that would read customers, to see whether it is good and quick enough."""

import asyncio
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from statistics import median

from core.base.ids import TraceId
from core.base.schema import Frozen, Several
from core.desk.desk import DeskFiles, read_desk
from core.desk.settings import Settings
from core.files.yaml_file import YamlFile
from core.llm.client import LlmClient
from core.llm.model import Models
from core.routing.router import Router
from core.routing.rules import Rules
from core.state.commands import Ask, Command, SetValue, StartTask
from core.state.scan import Reading, Scan
from core.state.task import Task
from core.tracing.recorder import Recorder
from core.turn.pipeline import MODEL_SHARE
from core.understanding.interface import Proposal, View
from core.understanding.model.generator import ModelGenerator
from ops.doctor.findings import Finding, ok, warn

_DESK = Path(__file__).with_name("trial_desk")
_OPEN_VALUES = {"booking": "B20417", "address": "12 Mill Lane"}
_GOOD_ENOUGH = 0.85
_AT_ONCE = 4


class _Case(Frozen):
    say: str
    during: str | None = None
    do: Several[str]
    about: str | None = None
    """The right intent, or the right value."""


@dataclass(frozen=True)
class _Try:
    is_right: bool
    seconds: float


async def try_reading(models: Models, settings: Settings) -> Finding:
    """Returns how well the desk's model reads, with the setting to change if it should not lead."""
    role, limit = settings.routing.model_role, settings.limits.turn_seconds * MODEL_SHARE
    desk, slots = read_desk(_DESK), asyncio.Semaphore(_AT_ONCE)
    desk = replace(desk, settings=desk.settings.model_copy(update={"routing": settings.routing}))

    async def one(case: _Case) -> _Try:
        async with slots:
            return await _try(desk, models, limit, case)

    tries = await asyncio.gather(*map(one, YamlFile(_DESK / "messages.yaml").read(list[_Case])))
    right, seconds = sum(each.is_right for each in tries), median(each.seconds for each in tries)
    result = f"The {role} model read {right} of {len(tries)} test messages rightly, in {seconds:.1f} s each"
    # A turn may need a second call, which words the answer and takes longer.
    if seconds > limit / 3:
        fix = f"Use a quicker model, or set `limits.turn_seconds` to {round(3 * seconds / MODEL_SHARE + 0.5)}."
        return warn(f"{result}, which is too slow to lead", fix)
    if right < _GOOD_ENOUGH * len(tries):
        has_better = models.chain("large") != models.chain(role)
        fix = (
            "Set `routing.model_role: large`."
            if has_better
            else "Use a stronger model, or set `routing.ask_model: never`."
        )
        return warn(f"{result}, which is not good enough to lead", fix)
    return ok(f"{result}, so it can lead")


async def _try(desk: DeskFiles, models: Models, limit: float, case: _Case) -> _Try:
    recorder = Recorder(TraceId("doctor"))
    router = Router(desk.intents, desk.settings.routing, desk.fold, Rules(desk.intents, desk.fold), None)
    view = View(desk, router, recorder, "en", date(2026, 1, 5), task=_open_task(desk, case.during))
    generator = ModelGenerator(LlmClient(models, recorder, limit), Proposal([]))
    clock = asyncio.get_running_loop().time
    began = clock()
    proposal = await generator.generate(Scan.of(case.say, desk.fold, desk.cues), view)
    first = proposal.commands[0] if proposal else None
    return _Try(bool(first and first.do in case.do and _subject(first) == case.about), clock() - began)


def _open_task(desk: DeskFiles, flow: str | None) -> Task | None:
    if not flow:
        return None
    values = {name: Reading(value=_OPEN_VALUES[name]) for name in sorted(desk.flows[flow].values)}
    return Task(flow=flow, intent=flow, values=values, phase="confirming")


def _subject(command: Command) -> object:
    if isinstance(command, SetValue):
        return command.reading.value
    if isinstance(command, Ask):
        return command.routing.intent
    return command.intent if isinstance(command, StartTask) else None
