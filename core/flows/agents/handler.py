"""Runs agents from flows: the `agent` step, and the advice that staff get with an approval request."""

from dataclasses import replace

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from core.desk.flows.flow import BUILT_IN_VARIABLES
from core.desk.flows.steps import Call, Delegate
from core.flows.agents.run import AgentResult, AgentRun, GaveUp, Handled, Observation
from core.flows.agents.strategies.debate import debate
from core.flows.agents.strategies.pipeline import run_pipeline
from core.flows.agents.strategies.plan import plan_and_execute
from core.flows.agents.strategies.react import react
from core.flows.agents.strategies.supervisor import supervise
from core.flows.endings import Approving, Failed
from core.flows.handlers.call import run_call_step
from core.flows.reasoning import FlowPath
from core.flows.run import FlowRun, StepContext
from core.replies.buttons import person_button
from core.replies.fallbacks import no_answer_reply
from core.state.task import AdviceRequest, Task
from core.state.turn import Turn
from core.text.language import Language


async def run_agent_step(step: Delegate, context: StepContext) -> JsonValue:
    """Runs an `agent` step. Raises `Failed` if the agent gives up, so that the step's fallback runs."""
    turn, run = context.turn, context.run
    request = str(context.value_of(step.request)) if step.request else run.task.request
    work, reported = _new_agent_run(context, step.agent, request, turn.language), len(run.reports)
    try:
        finding = await run_agent(replace(work, is_step=step.takes is not None))
    except Failed as failure:
        if failure.code not in ("no_model", "model_failed"):
            raise
        finding = GaveUp(failure.code)
    if isinstance(finding, GaveUp) and (run.handed_over or len(run.reports) > reported):
        finding = Handled(in_part=True)
    if isinstance(finding, GaveUp):
        why = f"the agent `{step.agent}` gave up: {finding.reason}"
        raise Failed(finding.reason, why, None if step.fallback else no_answer_reply(turn))
    rest = [turn.say("no_answer", "agent_in_part").with_buttons(person_button(turn))] if finding.in_part else []
    for draft in () if step.quiet or finding.choice else (*finding.answers, *rest):
        run.drafts[f"{context.mark} {draft.text}"] = draft
    run.evidence.extend(text for answer in finding.answers for text in answer.evidence)
    return {
        "text": "\n\n".join(answer.text for answer in finding.answers),
        "sources": [source for answer in finding.answers for source in answer.sources],
        "choice": finding.choice,
    }


async def run_call_step_with_advice(step: Call, context: StepContext) -> JsonValue:
    """Runs a `call` step. If it needs approval, its debate is left for after the customer has had their reply."""
    try:
        return await run_call_step(step, context)
    except Approving as approving:
        if step.advice and context.turn.llm.has("large") and context.run.path.is_sound:
            seen = {name: value for name, value in context.seen.items() if name not in context.turn.desk.secrets}
            context.run.task.advice = AdviceRequest(
                agent=step.advice, variables=to_jsonable_python(seen, fallback=str), change=approving.description
            )
        raise


async def advice_on(turn: Turn, task: Task, language: Language) -> Handled | None:
    """Runs the debate that a parked task has left for later, if any, and returns its conclusion."""
    wanted, task.advice = task.advice, None
    if not (wanted and wanted.agent in turn.desk.agents and task.flow in turn.desk.flows):
        return None
    with turn.recorder.step("advise staff", wanted.change) as span:
        run = FlowRun(turn, task, turn.desk.flows[task.flow], FlowPath(), [])
        context = StepContext(run, "advice", dict(wanted.variables), span)
        finding = await run_agent(_new_agent_run(context, wanted.agent, task.request, language, wanted.change))
    return finding if isinstance(finding, Handled) else None


async def run_agent(work: AgentRun) -> AgentResult:
    with work.turn.recorder.step(f"strategy {work.agent.strategy}", work.goal or work.request) as step:
        step.note(job=work.agent.description, goal=work.goal)
        match work.agent.strategy:
            case "react":
                finding = await react(work)
            case "plan" | "hybrid":
                finding = await plan_and_execute(work)
            case "supervisor":
                finding = await supervise(work, run_agent)
            case "pipeline":
                finding = await run_pipeline(work, run_agent)
            case "debate":
                finding = await debate(work)
        step.note(declined=finding if isinstance(finding, GaveUp) else None)
        return finding


def _new_agent_run(
    context: StepContext, agent: str, request: str, language: Language, confirmed_change: str = ""
) -> AgentRun:
    """Starts an agent run that sees the step's variables. Those that the customer gave don't count as evidence."""
    desk = context.turn.desk
    work = AgentRun(context, desk.agents[agent], request, language)
    for name in sorted(context.seen.keys() - desk.secrets - BUILT_IN_VARIABLES):
        content = to_jsonable_python(context.seen[name], fallback=str)
        work.observe(Observation(name, f"read {name}", "note" if name in desk.values else "result", content))
    if confirmed_change:
        work.note("the customer said yes to", str(confirmed_change))
    return work
