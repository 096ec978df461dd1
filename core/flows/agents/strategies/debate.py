"""The debate strategy, which only gives advice.

Several views answer, each criticises the others once, and a judge or a vote decides.
"""

from collections import Counter
from functools import lru_cache, partial
from typing import Any, Literal

from pydantic import Field, create_model

from core.base.schema import Frozen
from core.base.templates import escape_markdown
from core.flows.agents.executor import search_passages
from core.flows.agents.run import AgentResult, AgentRun, GaveUp, Handled, run_branches
from core.flows.endings import Failed
from core.llm.prompt_parts import PromptBlock
from core.replies.grounding import grounding_problem
from core.state.draft import Draft


class Opinion(Frozen):
    criticism: str = ""
    quotes: tuple[str, ...]
    reason: str = Field(min_length=1, max_length=400)
    choice: str


async def debate(work: AgentRun) -> AgentResult:
    work.observe(await search_passages(work, work.request, "search the documents"))
    first = await _debate_round(work, "answer", {})
    if len(first) < 2:
        return GaveUp("no_information")
    final = first | await _debate_round(work, "criticise", first)
    with work.turn.recorder.step("decide", work.agent.decided_by) as step:
        votes = Counter(opinion.choice for opinion in final.values())
        winner, count = votes.most_common(1)[0]
        if work.agent.decided_by == "judge":
            verdict = await _ask_opinion(work.branch("judge"), "judge", final)
        else:
            verdict = next(each for each in final.values() if each.choice == winner) if 2 * count > len(final) else None
        step.note(votes=votes, choice=verdict and verdict.choice)
    if not verdict:
        return GaveUp("undecided")
    reason = Draft(outcome="answered", text=escape_markdown(verdict.reason), evidence=tuple(work.evidence))
    return Handled((reason,), choice=verdict.choice)


async def _debate_round(work: AgentRun, part: str, others: dict[str, Opinion]) -> dict[str, Opinion]:
    """Asks each view for its opinion. A view drops out if it gives none that the evidence supports."""
    views = {name: f"{name}: {cares}" for name, cares in work.agent.views.items() if name in others or not others}
    branches = [work.branch(name, goal) for name, goal in views.items()]
    opinions = await run_branches(branches, partial(_ask_opinion, part=part, others=others))
    return {name: opinion for name, opinion in zip(views, opinions, strict=True) if opinion}


async def _ask_opinion(work: AgentRun, part: str, others: dict[str, Opinion]) -> Opinion | None:
    said = [
        PromptBlock("view", f"{name}: {each.choice}. {each.reason} {each.criticism}") for name, each in others.items()
    ]
    with work.turn.recorder.step(part, work.goal) as step:
        try:
            opinion = await work.think("large", "agent_debate", _opinion_model(work.agent.options), *said, part=part)
        except Failed as failure:
            step.fail(failure.why)
            return None
        step.note(view=work.goal, opinion=opinion)
        if why := grounding_problem(opinion.reason, opinion.quotes, work.evidence):
            step.fail(f"rejected: {why}")
            return None
        return opinion


@lru_cache(maxsize=64)
def _opinion_model(options: tuple[str, ...]) -> type[Opinion]:
    one_of: Any = Literal[options]
    return create_model("Opinion", __base__=Opinion, choice=(one_of, ...))
