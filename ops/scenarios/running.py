from pathlib import Path
from time import perf_counter
from typing import Literal

from core.frozen import Frozen
from core.ids import TraceId, new_id
from core.models.asking import Asker
from core.tracing.recorder import Recorder
from ops.scenarios.checking import differences, not_among
from ops.scenarios.reading import Case
from ops.scenarios.scenario import NONE, Move, Scenario
from ops.scenarios.stage import Impossible, Stage

Status = Literal["passed", "failed", "known_miss", "mended"]
"""`mended` is a known miss that now passes."""


class Miss(Frozen):
    """The first turn that did not go as expected. Later turns are not run, because they depend on it."""

    turn: int
    input: str
    differences: tuple[str, ...]
    reply: str = ""

    def __str__(self) -> str:
        reply = [f"reply: {self.reply}"] if self.reply else []
        return "\n".join([f"turn {self.turn}: {self.input}", *self.differences, *reply])


class Result(Frozen):
    name: str
    file: Path
    line: int
    kind: Literal["conversation", "routing"]
    status: Status
    miss: Miss | None
    seconds: float


async def run_case(runner: Stage, case: Case) -> Result:
    scenario, start = case.scenario, perf_counter()
    miss = await (_misrouted(runner, scenario.turns[0]) if case.routing_only else first_miss(runner, scenario))
    bad: Status = "known_miss" if scenario.known_miss else "failed"
    good: Status = "mended" if scenario.known_miss else "passed"
    return Result(
        name=scenario.name,
        file=case.file,
        line=case.line,
        kind="routing" if case.routing_only else "conversation",
        status=bad if miss else good,
        miss=miss,
        seconds=round(perf_counter() - start, 3),
    )


async def first_miss(runner: Stage, scenario: Scenario) -> Miss | None:
    async with runner.performing(scenario) as performance:
        for number, move in enumerate(scenario.turns, 1):
            try:
                played = await performance.play(move)
            except Impossible as why:
                return Miss(turn=number, input=move.shown, differences=(str(why),))
            if found := tuple(differences(move, played, runner.desk)):
                return Miss(turn=number, input=move.shown, differences=found, reply=played.trace.reply)
    return None


async def _misrouted(runner: Stage, move: Move) -> Miss | None:
    recorder = Recorder(runner.services.tracing, TraceId(new_id()))
    asker = Asker(runner.services.models, recorder, runner.desk.settings.limits.turn_seconds)
    routing = await runner.desk.router.route(move.shown, asker)
    found = tuple(not_among("intent", move.intent, routing.intent or NONE))
    return Miss(turn=1, input=move.shown, differences=found) if found else None
