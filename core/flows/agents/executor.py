"""Carries out one move of an agent. Its tool calls pass the same checks as a flow's."""

import asyncio
import json
import re
from collections.abc import Mapping, Sequence

from pydantic import JsonValue
from pydantic_core import to_json

from core.answers.llm_answer import in_script
from core.base.templates import escape_markdown
from core.desk.agents import REPLY
from core.desk.flows.steps import Collect
from core.desk.tools.errors import BadArguments
from core.desk.tools.shapes import Misshapen, Shape, conform
from core.desk.tools.tool import Arguments, Tool
from core.flows.agents.moves import Question, Use
from core.flows.agents.output_checks import check_agent_question
from core.flows.agents.run import AgentRun, Handled, Observation
from core.flows.agents.tool_selection import OfferedTool, find_offered_tool
from core.flows.endings import Asking, Failed
from core.flows.handlers.call import call_tool
from core.flows.handlers.collect import run_collect_step
from core.llm.arguments import by_name
from core.llm.tool_results import fetch_more
from core.memory.redaction import redacted_text
from core.replies.grounding import unsupported_figure
from core.state.draft import Draft
from core.state.task import StepResult
from core.tools.identity import is_personal

_MOST_PASSAGES = 3
_READ_GRACE = 0.15
"""The share of a turn's time by which a read may overrun the models' time. The fallback needs the rest."""


def parse_arguments(given: Mapping[str, str], shapes: Mapping[str, Shape]) -> dict[str, object]:
    """Converts the arguments that a model wrote as texts. Raises `BadArguments`."""
    written: dict[str, object] = {}
    for name, value in ((name, value) for name, value in given.items() if value.strip() not in ("", "null")):
        is_nested = name in shapes and shapes[name].type in ("list", "object")
        try:
            written[name] = json.loads(value) if is_nested else value
        except (ValueError, RecursionError):
            raise BadArguments(f"`{name}` must be JSON") from None
    return written


async def checked_arguments(work: AgentRun, tool: Tool, use: Use) -> Arguments:
    """Returns the arguments for the tool. Raises `BadArguments` if the model made one up.

    Secret arguments are collected from the customer, and so is the protected record unless a tool's result gave it.
    """
    written, record = parse_arguments(by_name(use.arguments), tool.arguments), work.turn.desk.settings.identity.record
    from_customer = list(tool.secret)
    if record in tool.arguments and not tool.public and not _in_a_result(work, written.get(record)):
        from_customer.insert(0, record)
    for name in from_customer:
        written[name] = await run_collect_step(Collect(collect=name), work.context)
    accepted = tool.accept(written)
    for name in accepted.keys() - from_customer:
        _check_source(work, name, tool.arguments[name], accepted[name], verbatim=tool.changes)
    return accepted


def _in_a_result(work: AgentRun, record: object) -> bool:
    results = (text for each in work.seen if each.kind == "result" for text in each.evidence)
    return bool(record) and any(re.search(rf'[:,\[]"?{re.escape(str(record))}"?[,\]}}]', text) for text in results)


def _check_source(work: AgentRun, name: str, shape: Shape | None, value: JsonValue, *, verbatim: bool) -> None:
    """Raises `BadArguments` unless the value comes from the customer or from evidence.

    A made-up figure would come back in the result as evidence, and made-up words would appear in a confirmation.
    """
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_source(work, name, ((shape and shape.fields) or {}).get(key), inner, verbatim=verbatim)
    elif isinstance(value, list):
        for inner in value:
            _check_source(work, name, shape and shape.items, inner, verbatim=verbatim)
    elif value is not None and not isinstance(value, bool) and not (shape and shape.choices):
        sources, fold = [*work.heard, *map(str, work.given.values()), *work.evidence], work.turn.desk.fold
        if shape and shape.type == "date":
            # A date such as "next Friday" has to be computed, and the customer sees it before confirming a change.
            return
        if why := unsupported_figure(str(value), sources):
            raise BadArguments(f"`{name}`: {why}, nor in what the customer said")
        if verbatim and isinstance(value, str) and not any(fold(value) in fold(source) for source in sources):
            raise BadArguments(f"`{name}` must be copied from the customer's words or from a result")


async def ask_customer(work: AgentRun, question: str) -> Observation:
    """Returns the customer's reply, or raises `Asking` if there is none yet.

    An open question is stored in the task's memo with None as its output.
    """
    turn, task, mark = work.turn, work.context.run.task, work.mark("reply", question)
    await work.wait_for_earlier_branches()
    known = task.memo.get(mark)
    if known and known.output is None and task.asking == REPLY:
        task.values.pop(REPLY, None)
        task.unread, task.asking = [*task.unread, redacted_text(turn)], None
        known = task.memo[mark] = StepResult(version=1, output=redacted_text(turn))
    if known and known.output is not None:
        return Observation(work.next_name, f"ask: {question}", "reply", known.output)
    if why := await check_agent_question(work, question):
        raise BadArguments(f"that can't be asked: {why}")
    task.memo[mark] = StepResult(version=1, output=None)
    text = escape_markdown(in_script(turn, question.strip()))
    raise Asking(REPLY, Draft(outcome="asked", text=text, evidence=tuple(work.evidence)))


async def execute_move(
    work: AgentRun, thought: str, action: Use | Question, menu: Sequence[OfferedTool]
) -> Observation | Handled:
    """Executes the move and returns its observation, which is also added to the run.

    After a change or a hand-over to a flow, it returns `Handled` instead.
    """
    with work.turn.recorder.step("move", action) as step:
        step.note(thought=thought, action=action)
        try:
            if isinstance(action, Question):
                outcome: Observation | Handled = await ask_customer(work, action.question)
            elif offer := find_offered_tool(action.tool, menu):
                step.note(tool=offer.name)
                outcome = await _use_offered_tool(work, offer, action)
            else:
                raise BadArguments(f"there is no such tool. Choose from: {', '.join(each.name for each in menu)}")
        except BadArguments as problem:
            step.fail(str(problem))
            outcome = Observation(work.next_name, describe_move(action, menu), "bad_move", str(problem))
        return outcome if isinstance(outcome, Handled) else work.observe(outcome)


def describe_move(action: Use | Question, menu: Sequence[OfferedTool]) -> str:
    """Returns a normalised description of the move, so that a repeat is recognised however the model spelled it."""
    if isinstance(action, Question):
        return f"ask: {action.question}"
    arguments = {each.name: each.value for each in sorted(action.arguments, key=lambda each: each.name)}
    offer = find_offered_tool(action.tool, menu)
    return f"{offer.name if offer else action.tool} {to_json(arguments).decode()}"


async def _use_offered_tool(work: AgentRun, offer: OfferedTool, use: Use) -> Observation | Handled:
    name, action = work.next_name, describe_move(use, [offer])
    match offer.kind:
        case "flow":
            await work.wait_for_earlier_branches()
            work.context.run.handed_over.append(offer.name)
            return Handled()
        case "search":
            return await search_passages(work, _only_argument(offer, use), action)
        case "read_more":
            results = {each.name: each.content for each in work.seen if each.kind == "result"}
            try:
                return Observation(name, action, "page", fetch_more(results, _only_argument(offer, use)))
            except LookupError as error:
                raise BadArguments(str(error)) from None
    tool = work.turn.desk.tools[offer.name]
    try:
        result = await _call_journalled(work, tool, use)
    except Failed as failure:
        if tool.changes or failure.code == "not_linked":
            raise  # The customer is told of this failure in the same way as in a flow.
        return Observation(name, action, "refused" if failure.reply else "problem", failure.code)
    return Handled() if tool.changes else Observation(name, action, "result", result)


async def search_passages(work: AgentRun, query: str, action: str) -> Observation:
    turn = work.turn
    with turn.recorder.step("look up", query) as step:
        scope = work.agent.scope if turn.desk.knowledge.passages(work.agent.scope) else ()
        found = await turn.desk.knowledge.search(query, scope=scope, language=work.language)
        native = [hit for hit in found.hits if (hit.language or "")[:2] == work.language[:2]]
        passages = tuple(native or found.hits)[:_MOST_PASSAGES]
        step.note(query=query, passages=[{"id": each.id, "text": each.text} for each in passages])
    return Observation(work.next_name, action, "passages", [each.text for each in passages], passages)


def _only_argument(offer: OfferedTool, use: Use) -> str:
    try:
        fields = conform(
            Shape(type="object", fields=dict(offer.arguments)), parse_arguments(by_name(use.arguments), offer.arguments)
        )
    except Misshapen as error:
        raise BadArguments(str(error)) from None
    return str(next(iter(fields.values()))) if isinstance(fields, dict) else ""


async def _call_journalled(work: AgentRun, tool: Tool, use: Use) -> JsonValue:
    """Calls the tool and journals the result like a flow's step, so that calls up to a change are never repeated."""
    turn, run, key = work.turn, work.context.run, work.mark(tool.name, use)
    if tool.changes or tool.secret or is_personal(tool, turn.desk.settings.identity):
        await work.wait_for_earlier_branches()
    if not (done := run.task.settled.get(key)):
        arguments = await checked_arguments(work, tool, use)
        seconds = max(turn.llm.seconds_left, 0) + turn.desk.settings.limits.turn_seconds * _READ_GRACE
        try:
            async with asyncio.timeout(None if tool.changes else seconds):
                done = StepResult(version=1, output=await call_tool(work.context, tool, dict(arguments)))
        except TimeoutError:
            raise Failed("timeout", f"`{tool.name}` ran out of time") from None
    run.journal[key] = done
    if tool.changes:
        run.task.settled |= run.journal
    return done.output
