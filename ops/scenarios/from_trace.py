"""Creates a scenario file from the trace of a reply."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from adapters.store.store import Store
from core.base.errors import ConfigError
from core.desk.desk import Desk
from core.files.yaml_file import YamlFile
from core.state.turn import Services
from core.tracing.trace import Trace
from ops.scenarios.expectations import calls_in, contains_fact
from ops.scenarios.history import history, to_scenario
from ops.scenarios.load import cases_in
from ops.scenarios.runner import PlayedTurn, ScenarioRunner, UnplayableTurn, open_scenario_runner
from ops.scenarios.scenario import NONE, Scenario, ScenarioTurn

_FIGURE = re.compile(r"(?<![A-Za-z0-9])[A-Z]*[0-9]+(?:[.:-][0-9]+)*")
_MOST_FACTS = 6
_HEADER = """\
# Order numbers, phone numbers, addresses and the like are stand-ins. Read it for other personal details before sharing.
# It expects what the desk does today. If that is wrong, write what should happen, and mend the desk until it passes.
"""


@dataclass(frozen=True)
class CreatedScenario:
    file: Path
    text: str
    drifted: list[int]
    """The numbers of the turns whose intent or outcome now differs from the original conversation."""


async def make_scenario(trace: Trace, store: Store, desk: Desk, services: Services) -> CreatedScenario:
    """Writes `scenarios/ID.yaml`. Its expectations come from running it, so it passes as written."""
    file = desk.folder / "scenarios" / f"{trace.trace_id}.yaml"
    if file.exists():
        raise ConfigError("This reply has a scenario already", fix="Edit it, or delete it to make it again.", file=file)
    past = await history(store, trace, desk)
    (case,) = cases_in(YamlFile(file, _written(to_scenario(past, desk))), desk)
    async with open_scenario_runner(desk, services) as runner:
        played = await _played(runner, case.scenario)
    moves = tuple(_expecting(move, turn, desk) for move, turn in zip(case.scenario.turns, played, strict=True))
    text = _HEADER + _written(case.scenario.model_copy(update={"turns": moves}))
    try:
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise ConfigError(f"It can't be written: {error.strerror}", fix="Check its permissions.", file=file) from error
    pairs = enumerate(zip((turn.trace for turn in past), (turn.trace for turn in played), strict=True), 1)
    return CreatedScenario(
        file, text, [n for n, (then, now) in pairs if (then.intent, then.outcome) != (now.intent, now.outcome)]
    )


async def _played(runner: ScenarioRunner, scenario: Scenario) -> list[PlayedTurn]:
    played: list[PlayedTurn] = []
    async with runner.start_run(scenario) as run:
        for move in scenario.turns:
            try:
                played.append(await run.play(move))
            except UnplayableTurn as why:
                problem = f"The conversation no longer gets as far as turn {len(played) + 1}, {move.shown}: {why}"
                raise ConfigError(problem, fix="Use the ID of an earlier reply.") from why
    return played


def _expecting(move: ScenarioTurn, played: PlayedTurn, desk: Desk) -> ScenarioTurn:
    trace = played.trace
    is_steady = not any(step.name.startswith("model.") or "stale_because" in step.notes for step in trace.steps)
    figures = [figure for figure in dict.fromkeys(_FIGURE.findall(trace.reply)) if contains_fact(trace.reply, figure)]
    calls = [
        call.model_copy(update={"arguments": {name: it for name, it in call.arguments.items() if it is not None}})
        for call in calls_in(trace)
        if call.tool in desk.tools and desk.tools[call.tool].changes
    ]
    expected = {
        "intent": (trace.intent or NONE,),
        "outcome": (trace.outcome,),
        "says": tuple(figures[:_MOST_FACTS]) if is_steady and trace.outcome != "handoff" else (),
        "sources": tuple(played.sources),
        "calls": tuple(calls),
    }
    return move.model_copy(update=expected)


def _written(scenario: Scenario) -> str:
    content: dict[str, Any] = scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    for move in content["turns"]:
        move |= {key: move[key][0] for key in ("intent", "outcome") if key in move}
    return yaml.safe_dump(
        {"scenarios": [content]}, allow_unicode=True, sort_keys=False, default_flow_style=None, width=116
    )
