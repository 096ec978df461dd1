"""Asks the desk questions as a new customer would, without sending or storing anything."""

from collections.abc import Iterable

from core.context import Services
from core.desk.desk import Desk
from core.frozen import Frozen
from ops.scenarios.scenario import Move, Scenario
from ops.scenarios.stage import open_stage


class Tried(Frozen):
    question: str
    outcome: str
    intent: str | None
    sources: tuple[str, ...]
    reply: str


async def tried(questions: Iterable[str], desk: Desk, services: Services) -> list[Tried]:
    results = []
    async with open_stage(desk, services) as runner:
        for question in questions:
            move = Move(say=question)
            async with runner.performing(Scenario(name=question, turns=(move,))) as performance:
                played = await performance.play(move)
            facts = played.trace.model_dump(include={"outcome", "intent", "reply"})
            results.append(Tried(question=question, sources=tuple(played.sources), **facts))
    return results
