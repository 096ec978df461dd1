"""The supervisor strategy. It splits a request among specialists and combines their checked answers."""

from functools import lru_cache, partial
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from core.base.schema import Frozen
from core.flows.agents.run import AgentResult, AgentRun, GaveUp, Handled, RunAgent, run_branches
from core.flows.endings import Failed, HandingOff

MOST_PARTS = 3
MOST_REASSIGNMENTS = 3


class Assignment(Frozen):
    specialist: str
    request: str


async def supervise(work: AgentRun, consult: RunAgent) -> AgentResult:
    served: list[Handled] = []
    parts, declines, unserved = await _assign(work, MOST_PARTS), list[str](), False
    while parts:
        team = work.turn.desk.agents
        batch = [
            work.branch(f"{len(declines)}-{n}", part.request, team[part.specialist]) for n, part in enumerate(parts)
        ]
        findings, assigned, parts = await run_branches(batch, partial(_run_specialist, consult)), parts, []
        for part, branch, finding in zip(assigned, batch, findings, strict=True):
            if isinstance(finding, Handled):
                served.append(finding)
                work.absorb(branch)
            elif again := await _reassign(work, part, finding, declines):
                parts += again
            else:
                unserved = True
        if len(declines) > MOST_REASSIGNMENTS:
            for answer in (answer for each in served for answer in each.answers):
                work.context.run.drafts[answer.text] = answer
            raise HandingOff("agent_gave_up", note="; ".join(declines))
    if not served:
        return GaveUp("not_my_job")
    answers = tuple(answer for each in served for answer in each.answers)
    return Handled(answers, in_part=unserved or any(each.in_part for each in served))


async def _run_specialist(consult: RunAgent, branch: AgentRun) -> AgentResult:
    try:
        return await consult(branch)
    except Failed as failure:
        if failure.code not in ("model_failed", "no_model"):
            raise
        return GaveUp(failure.code)  # The answers to the other parts are still used.


async def _reassign(work: AgentRun, part: Assignment, declined: GaveUp, declines: list[str]) -> list[Assignment]:
    """Assigns a declined part again. A model failure is not retried, since it would recur with another specialist."""
    if declined.reason in ("model_failed", "no_model", "unusable_answer"):
        return []
    declines.append(f"{part.specialist}: {declined.reason}")
    if len(declines) > MOST_REASSIGNMENTS:
        return []
    again = work.branch(f"again{len(declines)}", part.request)
    work.note(f"gave {part.specialist}: {part.request}", {"declined": declined.reason, "offers": declined.can_offer})
    again.absorb(work)
    try:
        return await _assign(again, 1)
    except Failed:
        return []


async def _assign(work: AgentRun, most: int) -> list[Assignment]:
    team = {name: work.turn.desk.agents[name].description for name in work.agent.agents}
    with work.turn.recorder.step("reassign" if most == 1 else "assign", work.goal or work.request) as step:
        split = await work.think("large", "agent_assign", _assignments_model(tuple(team)), team=team, most=most)
        written = split.model_dump()
        step.note(**written)
    return list(dict.fromkeys(Assignment(**part) for part in written["parts"]))[:most]


@lru_cache(maxsize=64)
def _assignments_model(names: tuple[str, ...]) -> type[BaseModel]:
    one_of: Any = Literal[names]
    part: Any = create_model("Part", specialist=(one_of, ...), request=(str, Field(max_length=500)))
    return create_model("Split", thought=(str, ...), parts=(list[part], ...))
