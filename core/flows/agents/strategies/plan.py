"""The plan and hybrid strategies.

The large model makes a plan, and the small one executes each step: with one move, or in a hybrid with a ReAct loop.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from pydantic import Field, model_validator

from core.base.schema import Frozen
from core.flows.agents.executor import execute_move
from core.flows.agents.moves import Decline, Errand
from core.flows.agents.run import AgentResult, AgentRun, GaveUp, Handled, run_branches
from core.flows.agents.strategies.react import force_conclusion, react
from core.flows.agents.tool_selection import OfferedTool, select_tools
from core.flows.endings import Failed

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
class _PlanOutcome:
    acted: bool = False
    failed: bool = False
    replan_reason: str | None = None
    """The reason to plan again, if something happened that the plan did not foresee."""


async def plan_and_execute(work: AgentRun) -> AgentResult:
    menu = await select_tools(work)
    for attempt in range(1 + MOST_REPLANS):
        with work.turn.recorder.step("replan" if attempt else "plan", work.request) as step:
            plan = await work.think("large", "agent_plan", Plan, tools=[offer.line for offer in menu])
            step.note(thought=plan.thought, steps=plan.steps)
        outcome = await _follow_plan(work, plan, menu, attempt)
        if outcome.acted:
            return Handled()
        if not outcome.replan_reason:
            break
        work.note("stopped following the plan", outcome.replan_reason)
    return await force_conclusion(work, "large", "the plan is done")


async def _follow_plan(work: AgentRun, plan: Plan, menu: list[OfferedTool], attempt: int) -> _PlanOutcome:
    """Runs the plan's steps in parallel batches as their dependencies finish. It stops if a new plan is needed."""
    waiting, failures, acted = dict(enumerate(plan.steps, start=1)), 0, False
    while waiting:
        ready = [number for number, step in waiting.items() if not waiting.keys() & step.needs]
        batch = [work.branch(attempt * MOST_STEPS + number, waiting.pop(number).goal) for number in ready]
        outcomes, replan_reason = await run_branches(batch, partial(_execute_plan_step, menu=menu)), None
        for branch, outcome in zip(batch, outcomes, strict=True):
            work.absorb(branch)
            failures, acted = failures + 1 if outcome.failed else 0, acted or outcome.acted
            replan_reason = (
                replan_reason or outcome.replan_reason or ("two steps running have failed" if failures > 1 else None)
            )
        if replan_reason:
            return _PlanOutcome(acted, replan_reason=replan_reason)
    return _PlanOutcome(acted)


async def _execute_plan_step(work: AgentRun, menu: list[OfferedTool]) -> _PlanOutcome:
    began = len(work.seen)
    with work.turn.recorder.step("plan step", work.goal) as step:
        step.note(goal=work.goal)
        try:
            finding = await (react(work, "small") if work.agent.strategy == "hybrid" else _single_move(work, menu))
        except Failed as failure:
            if failure.code != "model_failed":
                raise
            finding = GaveUp("failed")
    new = work.seen[began:]
    if isinstance(finding, Handled) and not finding.answers:
        return _PlanOutcome(acted=True)
    if isinstance(finding, Handled):
        work.note(work.goal, " ".join(answer.text for answer in finding.answers))
    if any(each.kind == "reply" for each in new):
        return _PlanOutcome(replan_reason="the customer has said more")
    if isinstance(finding, Handled):
        return _PlanOutcome()
    if any(each.is_unexpected for each in new) or (finding and finding.reason == "unexpected_result"):
        return _PlanOutcome(replan_reason="a result was not what the plan expected")
    return _PlanOutcome(failed=finding is not None or new[-1].failed)


async def _single_move(work: AgentRun, menu: list[OfferedTool]) -> AgentResult | None:
    """Makes one move, and tries once more if it is invalid. Returns None if the move only added an observation."""
    tools, asks = [offer.line for offer in menu], work.agent.asks
    for _ in range(2):
        move = await replace(work, is_step=True).think(
            "small", "agent_move", Errand, tools=tools, asks=asks, answers=False
        )
        if isinstance(move.action, Decline):
            return GaveUp(move.action.reason, move.action.can_offer)
        outcome = await execute_move(work, move.thought, move.action, menu)
        if isinstance(outcome, Handled):
            return outcome
        if outcome.kind != "bad_move":
            break
    return None
