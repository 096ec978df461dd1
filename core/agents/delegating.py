"""Runs agents from flows: the `agent` step, and the advice that staff get with an approval request."""

from dataclasses import replace

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from core.agents.findings import Declined, Finding, Observation, Served
from core.agents.strategies.debate import debate
from core.agents.strategies.pipeline import run_in_order
from core.agents.strategies.planning import plan_and_execute
from core.agents.strategies.react import react
from core.agents.strategies.supervising import supervise
from core.agents.work import Work
from core.dialogue.buttons import person_button
from core.dialogue.misses import miss
from core.flows.doing.calling import call
from core.flows.endings import Approving, Failed
from core.flows.flow import BUILT_IN_VARIABLES
from core.flows.run import Here
from core.flows.steps import Call, Delegate
from core.templates import Markdown
from core.text.language import Language


async def delegate(step: Delegate, context: Here) -> JsonValue:
    """Runs an `agent` step. Raises `Failed` if the agent gives up, so that the step's fallback runs."""
    turn, run = context.turn, context.run
    request = str(context.value_of(step.request)) if step.request else run.task.request
    work, reported = _work(context, step.agent, request, turn.language), len(run.reports)
    try:
        finding = await consult(replace(work, is_step=step.takes is not None))
    except Failed as failure:
        if failure.code not in ("no_model", "model_failed"):
            raise
        finding = Declined(failure.code)
    if isinstance(finding, Declined) and (run.handed_over or len(run.reports) > reported):
        finding = Served(in_part=True)
    if isinstance(finding, Declined):
        why = f"the agent `{step.agent}` gave up: {finding.reason}"
        raise Failed(finding.reason, why, None if step.fallback else miss(turn))
    rest = [turn.say("no_answer", "agent_in_part").with_buttons(person_button(turn))] if finding.in_part else []
    for draft in () if step.quiet or finding.choice else (*finding.answers, *rest):
        run.drafts[f"{context.mark} {draft.text}"] = draft
    run.evidence.extend(text for answer in finding.answers for text in answer.evidence)
    return {
        "text": "\n\n".join(answer.text for answer in finding.answers),
        "sources": [source for answer in finding.answers for source in answer.sources],
        "choice": finding.choice,
    }


async def call_with_advice(step: Call, context: Here) -> JsonValue:
    """Runs a `call` step and, if it needs approval, adds the debate's advice to the request.

    The advice does not affect the approval, and is left out if the debate reaches no conclusion.
    """
    try:
        return await call(step, context)
    except Approving as approving:
        desk = context.turn.desk
        if not step.advice or not context.turn.asker.has("large") or not context.run.path.is_sound:
            raise
        language = desk.settings.staff.language or desk.settings.languages[0]
        finding = await consult(_work(context, step.advice, context.run.task.request, language, approving.description))
        if isinstance(finding, Served):
            reason = Markdown(finding.answers[0].text)
            advice = desk.wording.say("agent_advice", language, choice=finding.choice, reason=reason)
            approving.description += f"\n\n{advice}"
        raise


async def consult(work: Work) -> Finding:
    with work.turn.recorder.step(f"strategy {work.agent.strategy}", work.goal or work.request) as step:
        step.note(job=work.agent.description, goal=work.goal)
        match work.agent.strategy:
            case "react":
                finding = await react(work)
            case "plan" | "hybrid":
                finding = await plan_and_execute(work)
            case "supervisor":
                finding = await supervise(work, consult)
            case "pipeline":
                finding = await run_in_order(work, consult)
            case "debate":
                finding = await debate(work)
        step.note(declined=finding if isinstance(finding, Declined) else None)
        return finding


def _work(context: Here, agent: str, request: str, language: Language, confirmed_change: str = "") -> Work:
    """Starts an agent run that sees the step's variables. Those that the customer gave don't count as evidence."""
    desk = context.turn.desk
    work = Work(context, desk.agents[agent], request, language)
    for name in sorted(context.seen.keys() - desk.secrets - BUILT_IN_VARIABLES):
        content = to_jsonable_python(context.seen[name], fallback=str)
        work.observe(Observation(name, f"read {name}", "note" if name in desk.values else "result", content))
    if confirmed_change:
        work.note("the customer said yes to", str(confirmed_change))
    return work
