"""Asks the desk questions as a new customer would, without sending or storing anything."""

from collections.abc import Iterable

from core.base.schema import Frozen
from core.desk.desk import Desk
from core.state.turn import Services
from ops.scenarios.runner import PlayedTurn, ScenarioRunner, open_scenario_runner
from ops.scenarios.scenario import Scenario, ScenarioTurn


class TrialAnswer(Frozen):
    question: str
    outcome: str
    intent: str | None
    sources: tuple[str, ...]
    reply: str


async def play_question(runner: ScenarioRunner, question: str) -> PlayedTurn:
    move = ScenarioTurn(say=question)
    async with runner.start_run(Scenario(name=question, turns=(move,))) as run:
        return await run.play(move)


async def try_questions(questions: Iterable[str], desk: Desk, services: Services) -> list[TrialAnswer]:
    results = []
    async with open_scenario_runner(desk, services) as runner:
        for question in questions:
            played = await play_question(runner, question)
            facts = played.trace.model_dump(include={"outcome", "intent", "reply"})
            results.append(TrialAnswer(question=question, sources=tuple(played.sources), **facts))
    return results
