"""Executes one move of an agent. Tools are called through the same function as in flows, with the same checks."""

import asyncio
from collections.abc import Sequence

from pydantic import JsonValue
from pydantic_core import to_json

from core.agents.arguments import arguments_for, as_written
from core.agents.findings import Observation, Served
from core.agents.menu import Offer, named
from core.agents.moves import Question, Use
from core.agents.questions import ask_customer
from core.agents.work import Work
from core.flows.doing.calling import call_tool
from core.flows.endings import Failed
from core.flows.task import Result
from core.identity.access import is_personal
from core.prompting.results import fetch
from core.tools.failures import BadArguments
from core.tools.shapes import Misshapen, Shape, conform
from core.tools.tool import Tool

_PASSAGES = 3
_READ_GRACE = 0.15
"""The share of a turn's time by which a read may overrun the models' time. The fallback needs the rest."""


async def act(work: Work, thought: str, action: Use | Question, menu: Sequence[Offer]) -> Observation | Served:
    """Executes the move and returns its observation, which is also added to the run.

    After a change or a hand-over to a flow, it returns `Handled` instead.
    """
    with work.turn.recorder.step("move", action) as step:
        step.note(thought=thought, action=action)
        try:
            if isinstance(action, Question):
                outcome: Observation | Served = await ask_customer(work, action.question)
            elif offer := named(action.tool, menu):
                step.note(tool=offer.name)
                outcome = await _use(work, offer, action)
            else:
                raise BadArguments(f"there is no such tool. Choose from: {', '.join(each.name for each in menu)}")
        except BadArguments as problem:
            step.fail(str(problem))
            outcome = Observation(work.next_name, described(action, menu), "bad_move", str(problem))
        return outcome if isinstance(outcome, Served) else work.observe(outcome)


def described(action: Use | Question, menu: Sequence[Offer]) -> str:
    """Returns a normalised description of the move, so that a repeat is recognised however the model spelled it."""
    if isinstance(action, Question):
        return f"ask: {action.question}"
    arguments = {each.name: each.value for each in sorted(action.arguments, key=lambda each: each.name)}
    return f"{offer.name if (offer := named(action.tool, menu)) else action.tool} {to_json(arguments).decode()}"


async def _use(work: Work, offer: Offer, use: Use) -> Observation | Served:
    name, action = work.next_name, described(use, [offer])
    match offer.kind:
        case "flow":
            await work.wait_for_turn()
            work.context.run.handed_over.append(offer.name)
            return Served()
        case "search":
            return await search(work, _only_argument(offer, use), action)
        case "read_more":
            results = {each.name: each.content for each in work.seen if each.kind == "result"}
            try:
                return Observation(name, action, "page", fetch(results, _only_argument(offer, use)))
            except LookupError as error:
                raise BadArguments(str(error)) from None
    tool = work.turn.desk.tools[offer.name]
    try:
        result = await _call(work, tool, use)
    except Failed as failure:
        if tool.changes or failure.code == "not_linked":
            raise  # The customer is told of this failure in the same way as in a flow.
        return Observation(name, action, "refused" if failure.reply else "problem", failure.code)
    return Served() if tool.changes else Observation(name, action, "result", result)


async def search(work: Work, query: str, action: str) -> Observation:
    turn = work.turn
    with turn.recorder.step("look up", query) as step:
        found = await turn.desk.knowledge.search(query, scope=work.agent.scope, language=work.language)
        native = [hit for hit in found.hits if (hit.language or "")[:2] == work.language[:2]]
        passages = tuple(native or found.hits)[:_PASSAGES]
        step.note(query=query, passages=[{"id": each.id, "text": each.text} for each in passages])
    return Observation(work.next_name, action, "passages", [each.text for each in passages], passages)


def _only_argument(offer: Offer, use: Use) -> str:
    try:
        fields = conform(Shape(type="object", fields=dict(offer.arguments)), as_written(use, offer.arguments))
    except Misshapen as error:
        raise BadArguments(str(error)) from None
    return str(next(iter(fields.values()))) if isinstance(fields, dict) else ""


async def _call(work: Work, tool: Tool, use: Use) -> JsonValue:
    """Calls the tool and journals the result like a flow's step, so that calls up to a change are never repeated."""
    turn, run, key = work.turn, work.context.run, work.mark(tool.name, use)
    if tool.changes or tool.secret or is_personal(tool, turn.desk.settings.identity):
        await work.wait_for_turn()
    if not (done := run.task.settled.get(key)):
        arguments = await arguments_for(work, tool, use)
        seconds = max(turn.asker.seconds_left, 0) + turn.desk.settings.limits.turn_seconds * _READ_GRACE
        try:
            async with asyncio.timeout(None if tool.changes else seconds):
                done = Result(version=1, output=await call_tool(work.context, tool, dict(arguments)))
        except TimeoutError:
            raise Failed("timeout", f"`{tool.name}` ran out of time") from None
    run.journal[key] = done
    if tool.changes:
        run.task.settled |= run.journal
    return done.output
