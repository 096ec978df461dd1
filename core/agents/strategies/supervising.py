"""The supervisor strategy. It splits a request among specialists and combines their checked answers."""

from functools import lru_cache, partial
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from core.agents.findings import Declined, Finding, Served
from core.agents.work import Consult, Work, together
from core.flows.endings import Failed, HandingOff
from core.frozen import Frozen

MOST_PARTS = 3
MOST_REASSIGNMENTS = 3


class Part(Frozen):
    specialist: str
    request: str


async def supervise(work: Work, consult: Consult) -> Finding:
    served: list[Served] = []
    parts, declines, unserved = await _assign(work, MOST_PARTS), list[str](), False
    while parts:
        team = work.turn.desk.agents
        batch = [
            work.branch(f"{len(declines)}-{n}", part.request, team[part.specialist]) for n, part in enumerate(parts)
        ]
        findings, assigned, parts = await together(batch, partial(_consulted, consult)), parts, []
        for part, branch, finding in zip(assigned, batch, findings, strict=True):
            if isinstance(finding, Served):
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
        return Declined("not_my_job")
    answers = tuple(answer for each in served for answer in each.answers)
    return Served(answers, in_part=unserved or any(each.in_part for each in served))


async def _consulted(consult: Consult, branch: Work) -> Finding:
    try:
        return await consult(branch)
    except Failed as failure:
        if failure.code not in ("model_failed", "no_model"):
            raise
        return Declined(failure.code)  # The answers to the other parts are still used.


async def _reassign(work: Work, part: Part, declined: Declined, declines: list[str]) -> list[Part]:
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


async def _assign(work: Work, most: int) -> list[Part]:
    team = {name: work.turn.desk.agents[name].description for name in work.agent.agents}
    with work.turn.recorder.step("reassign" if most == 1 else "assign", work.goal or work.request) as step:
        split = await work.think("large", "agent_assign", _split_among(tuple(team)), team=team, most=most)
        written = split.model_dump()
        step.note(**written)
    return list(dict.fromkeys(Part(**part) for part in written["parts"]))[:most]


@lru_cache(maxsize=64)
def _split_among(names: tuple[str, ...]) -> type[BaseModel]:
    one_of: Any = Literal[names]
    part: Any = create_model("Part", specialist=(one_of, ...), request=(str, Field(max_length=500)))
    return create_model("Split", thought=(str, ...), parts=(list[part], ...))
