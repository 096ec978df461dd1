"""Where a flow meets an agent: the `agent` step, and the advice that goes to staff with an approval."""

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


async def delegate(step: Delegate, here: Here) -> JsonValue:
    """Fails if the agent comes up with nothing, so that the step's fallback takes over."""
    turn, run = here.turn, here.run
    request = str(here.value_of(step.request)) if step.request else run.task.request
    work, reported = _work(here, step.agent, request, turn.language), len(run.reports)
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
        run.drafts[f"{here.mark} {draft.text}"] = draft
    run.evidence.extend(text for answer in finding.answers for text in answer.evidence)
    return {
        "text": "\n\n".join(answer.text for answer in finding.answers),
        "sources": [source for answer in finding.answers for source in answer.sources],
        "choice": finding.choice,
    }


async def call_with_advice(step: Call, here: Here) -> JsonValue:
    """Advice changes nothing about an approval, and one that can't be had is simply left out."""
    try:
        return await call(step, here)
    except Approving as approving:
        desk = here.turn.desk
        if not step.advice or not here.turn.asker.has("large") or not here.run.path.is_sound:
            raise
        language = desk.settings.staff.language or desk.settings.languages[0]
        finding = await consult(_work(here, step.advice, here.run.task.request, language, approving.description))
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


def _work(here: Here, agent: str, request: str, language: Language, at_stake: str = "") -> Work:
    """Of the variables that its step sees, those that hold what the customer said are no evidence."""
    desk = here.turn.desk
    work = Work(here, desk.agents[agent], request, language)
    for name in sorted(here.seen.keys() - desk.secrets - BUILT_IN_VARIABLES):
        content = to_jsonable_python(here.seen[name], fallback=str)
        work.observe(Observation(name, f"read {name}", "note" if name in desk.values else "result", content))
    if at_stake:
        work.note("the customer said yes to", str(at_stake))
    return work
