"""The plan and hybrid strategies.

The large model makes a plan, and the small one executes each step: with one move, or in a hybrid with a ReAct loop.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from pydantic import Field, model_validator

from core.agents.acting import act
from core.agents.findings import Declined, Finding, Served
from core.agents.menu import Offer, menu_for
from core.agents.moves import Decline, Errand
from core.agents.strategies.react import conclude, react
from core.agents.work import Work, together
from core.flows.endings import Failed
from core.frozen import Frozen

MOST_STEPS, MOST_REPLANS = 5, 2


class PlanStep(Frozen):
    goal: str
    needs: tuple[int, ...] = ()


class Plan(Frozen):
    thought: str
    steps: tuple[PlanStep, ...] = Field(max_length=MOST_STEPS)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        for number, step in enumerate(self.steps, start=1):
            if not all(1 <= needed < number for needed in step.needs):
                raise ValueError(f"step {number} can need only earlier steps, counted from 1")
        return self


@dataclass(frozen=True)
class _Outcome:
    acted: bool = False
    failed: bool = False
    replan_reason: str | None = None
    """The reason to plan again, if something happened that the plan did not foresee."""


async def plan_and_execute(work: Work) -> Finding:
    menu = await menu_for(work)
    for attempt in range(1 + MOST_REPLANS):
        with work.turn.recorder.step("replan" if attempt else "plan", work.request) as step:
            plan = await work.think("large", "agent_plan", Plan, tools=[offer.line for offer in menu])
            step.note(thought=plan.thought, steps=plan.steps)
        outcome = await _follow(work, plan, menu, attempt)
        if outcome.acted:
            return Served()
        if not outcome.replan_reason:
            break
        work.note("stopped following the plan", outcome.replan_reason)
    return await conclude(work, "large", "the plan is done")


async def _follow(work: Work, plan: Plan, menu: list[Offer], attempt: int) -> _Outcome:
    """Runs the plan's steps in parallel batches as their dependencies finish. It stops if a new plan is needed."""
    waiting, failures, acted = dict(enumerate(plan.steps, start=1)), 0, False
    while waiting:
        ready = [number for number, step in waiting.items() if not waiting.keys() & step.needs]
        batch = [work.branch(attempt * MOST_STEPS + number, waiting.pop(number).goal) for number in ready]
        outcomes, replan_reason = await together(batch, partial(_execute, menu=menu)), None
        for branch, outcome in zip(batch, outcomes, strict=True):
            work.absorb(branch)
            failures, acted = failures + 1 if outcome.failed else 0, acted or outcome.acted
            replan_reason = (
                replan_reason or outcome.replan_reason or ("two steps running have failed" if failures > 1 else None)
            )
        if replan_reason:
            return _Outcome(acted, replan_reason=replan_reason)
    return _Outcome(acted)


async def _execute(work: Work, menu: list[Offer]) -> _Outcome:
    began = len(work.seen)
    with work.turn.recorder.step("plan step", work.goal) as step:
        step.note(goal=work.goal)
        try:
            finding = await (react(work, "small") if work.agent.strategy == "hybrid" else _errand(work, menu))
        except Failed as failure:
            if failure.code != "model_failed":
                raise
            finding = Declined("failed")
    new = work.seen[began:]
    if isinstance(finding, Served) and not finding.answers:
        return _Outcome(acted=True)
    if isinstance(finding, Served):
        work.note(work.goal, " ".join(answer.text for answer in finding.answers))
    if any(each.kind == "reply" for each in new):
        return _Outcome(replan_reason="the customer has said more")
    if isinstance(finding, Served):
        return _Outcome()
    if any(each.surprises for each in new) or (finding and finding.reason == "unexpected_result"):
        return _Outcome(replan_reason="a result was not what the plan expected")
    return _Outcome(failed=finding is not None or new[-1].failed)


async def _errand(work: Work, menu: list[Offer]) -> Finding | None:
    """Makes one move, and tries once more if it is invalid. Returns None if the move only added an observation."""
    tools, asks = [offer.line for offer in menu], work.agent.asks
    for _ in range(2):
        move = await replace(work, is_step=True).think(
            "small", "agent_move", Errand, tools=tools, asks=asks, answers=False
        )
        if isinstance(move.action, Decline):
            return Declined(move.action.reason, move.action.can_offer)
        outcome = await act(work, move.thought, move.action, menu)
        if isinstance(outcome, Served):
            return outcome
        if outcome.kind != "bad_move":
            break
    return None
