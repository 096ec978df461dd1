"""The ReAct strategy. The model gives one thought and one action at a time until it can answer."""

from core.flows.agents.executor import describe_move, execute_move
from core.flows.agents.moves import Answer, Conclusion, Decline, Move
from core.flows.agents.output_checks import check_agent_answer
from core.flows.agents.run import AgentResult, AgentRun, GaveUp, Handled, Observation
from core.flows.agents.tool_selection import select_tools
from core.llm.model import Role


async def react(work: AgentRun, role: Role = "large") -> AgentResult:
    """Runs the loop. The model may correct one invalid move, and a repeated call or result forces a conclusion."""
    menu, began = await select_tools(work), len(work.seen)
    tools = [offer.line for offer in menu]
    why = "the step limit"
    for _ in range(work.agent.steps):
        earlier = work.seen[began:]
        move = await work.think(role, "agent_move", Move, tools=tools, asks=work.agent.asks, answers=True)
        if isinstance(move.action, Answer | Decline):
            outcome = await _answer_or_decline(work, move.thought, move.action)
        elif any(each.action == describe_move(move.action, menu) for each in earlier):
            why = "the same call twice"
            break
        else:
            outcome = await execute_move(work, move.thought, move.action, menu)
        if not isinstance(outcome, Observation):
            return outcome
        if outcome.kind == "bad_move" and any(each.kind == "bad_move" for each in earlier):
            if isinstance(move.action, Answer):
                return GaveUp("unusable_answer")
            why = "a second bad move"
            break
        if outcome.kind != "reply" and any(each.content == outcome.content for each in earlier):
            why = "the same result twice"
            break
    return await force_conclusion(work, role, why)


async def force_conclusion(work: AgentRun, role: Role, why: str) -> AgentResult:
    """Makes the model answer or decline from what it has seen, with no further moves."""
    with work.turn.recorder.step("conclude", why) as step:
        step.note(why=why)
        if not work.evidence:
            return GaveUp("no_information")
        last = await work.think(role, "agent_move", Conclusion, tools=[], asks=False, answers=True)
        outcome = await _answer_or_decline(work, last.thought, last.action)
        return GaveUp("unusable_answer") if isinstance(outcome, Observation) else outcome


async def _answer_or_decline(work: AgentRun, thought: str, action: Answer | Decline) -> AgentResult | Observation:
    if isinstance(action, Decline):
        with work.turn.recorder.step("decline", action.reason) as step:
            step.note(thought=thought, action=action)
        return GaveUp(action.reason, action.can_offer)
    checked = await check_agent_answer(work, thought, action)
    if isinstance(checked, str):
        return work.observe(Observation(work.next_name, f"answer: {action.answer}", "bad_move", checked))
    return Handled((checked,))
