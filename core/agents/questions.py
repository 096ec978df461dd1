"""Asks the customer a question in the agent's own words. This pauses the task, as a flow's question does."""

from core.agents.agent import REPLY
from core.agents.findings import Observation
from core.agents.vetting import objection_to_question
from core.agents.work import Work
from core.answers.modelled import in_script
from core.flows.endings import Asking
from core.flows.task import Result
from core.memory.hearing import discreetly
from core.replies.draft import Draft
from core.templates import escape_markdown
from core.tools.failures import BadArguments


async def ask_customer(work: Work, question: str) -> Observation:
    """Returns the customer's reply, or raises `Asking` if there is none yet.

    An open question is stored in the task's memo with None as its output.
    """
    turn, task, mark = work.turn, work.context.run.task, work.mark("reply", question)
    await work.wait_for_turn()
    known = task.memo.get(mark)
    if known and known.output is None and task.asking == REPLY:
        task.values.pop(REPLY, None)
        task.unread, task.asking = [*task.unread, discreetly(turn)], None
        known = task.memo[mark] = Result(version=1, output=discreetly(turn))
    if known and known.output is not None:
        return Observation(work.next_name, f"ask: {question}", "reply", known.output)
    if why := await objection_to_question(work, question):
        raise BadArguments(f"that can't be asked: {why}")
    task.memo[mark] = Result(version=1, output=None)
    text = escape_markdown(in_script(turn, question.strip()))
    raise Asking(REPLY, Draft(outcome="asked", text=text, evidence=tuple(work.evidence)))
