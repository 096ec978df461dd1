"""The ReAct strategy. The model gives one thought and one action at a time until it can answer."""

from core.agents.acting import act, described
from core.agents.findings import Declined, Finding, Observation, Served
from core.agents.menu import menu_for
from core.agents.moves import Answer, Conclusion, Decline, Move
from core.agents.vetting import vetted
from core.agents.work import Work
from core.models.model import Role


async def react(work: Work, role: Role = "large") -> Finding:
    """Runs the loop. The model may correct one invalid move, and a repeated call or result forces a conclusion."""
    menu, began = await menu_for(work), len(work.seen)
    tools = [offer.line for offer in menu]
    why = "the step limit"
    for _ in range(work.agent.steps):
        earlier = work.seen[began:]
        move = await work.think(role, "agent_move", Move, tools=tools, asks=work.agent.asks, answers=True)
        if isinstance(move.action, Answer | Decline):
            outcome = await _ending(work, move.thought, move.action)
        elif any(each.action == described(move.action, menu) for each in earlier):
            why = "the same call twice"
            break
        else:
            outcome = await act(work, move.thought, move.action, menu)
        if not isinstance(outcome, Observation):
            return outcome
        if outcome.kind == "bad_move" and any(each.kind == "bad_move" for each in earlier):
            if isinstance(move.action, Answer):
                return Declined("unusable_answer")
            why = "a second bad move"
            break
        if outcome.kind != "reply" and any(each.content == outcome.content for each in earlier):
            why = "the same result twice"
            break
    return await conclude(work, role, why)


async def conclude(work: Work, role: Role, why: str) -> Finding:
    """Makes the model answer or decline from what it has seen, with no further moves."""
    with work.turn.recorder.step("conclude", why) as step:
        step.note(why=why)
        if not work.evidence:
            return Declined("no_information")
        last = await work.think(role, "agent_move", Conclusion, tools=[], asks=False, answers=True)
        outcome = await _ending(work, last.thought, last.action)
        return Declined("unusable_answer") if isinstance(outcome, Observation) else outcome


async def _ending(work: Work, thought: str, action: Answer | Decline) -> Finding | Observation:
    if isinstance(action, Decline):
        with work.turn.recorder.step("decline", action.reason) as step:
            step.note(thought=thought, action=action)
        return Declined(action.reason, action.can_offer)
    checked = await vetted(work, thought, action)
    if isinstance(checked, str):
        return work.observe(Observation(work.next_name, f"answer: {action.answer}", "bad_move", checked))
    return Served((checked,))
