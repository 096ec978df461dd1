"""The handlers of the `call` and `confirm` steps."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import JsonValue
from pydantic_core import to_json

from core.desk.flows.steps import Call, Confirm
from core.desk.tools.errors import (
    BadArguments,
    Declined,
    NeedsLink,
    NeedsProof,
    NotPrivate,
    NotTheirs,
    OutcomeUnclear,
    ProofRefused,
    ToolError,
)
from core.desk.tools.tool import Tool
from core.desk.wording import Phrase
from core.flows.endings import Approving, Asking, Confirming, Failed, HandingOff, Stopped
from core.flows.handlers.collect import ask_for_value
from core.flows.run import StepContext
from core.replies.buttons import person_button
from core.state.draft import Draft
from core.state.task import ProposedAction, Task
from core.state.turn import Turn
from core.tools.customer_proofs import NeedsCustomerProof
from core.tools.identity import move_to_private
from core.tools.permissions import NeedsYes, agreed_to, spend_consent, use_tool


async def run_call_step(step: Call, context: StepContext) -> JsonValue:
    tool = context.turn.desk.tools[step.call]
    return await call_tool(context, tool, arguments_of(step, context), confirm=step.confirm, done=step.done)


def arguments_of(step: Call, context: StepContext) -> dict[str, object]:
    tool = context.turn.desk.tools[step.call]
    arguments = {name: context.seen[name] for name in tool.arguments if name in context.seen}
    arguments |= {name: context.value_of(source) for name, source in step.arguments.items()}
    _ask_again_for_invalid_values(context, tool, arguments)
    return arguments


def _ask_again_for_invalid_values(context: StepContext, tool: Tool, arguments: dict[str, object]) -> None:
    """Asks again for a value from the customer that the tool rejects, instead of failing the flow."""
    task = context.run.task
    for name in sorted(arguments.keys() & task.values.keys()):
        try:
            tool.accept_one(name, arguments[name])
        except BadArguments:
            if arguments[name] == task.values.pop(name).value:
                raise Asking(name, ask_for_value(context.turn, task, name, again=True)) from None


async def call_tool(
    context: StepContext,
    tool: Tool,
    arguments: dict[str, object],
    *,
    confirm: Phrase | None = None,
    done: Phrase | None = None,
) -> JsonValue:
    """Calls a tool, or pauses the run for the proof or confirmation that it needs. A template reports any change."""
    turn, run = context.turn, context.run
    # A run on an unsound path will be discarded, so it must not use the customer's consent.
    task = run.task if run.path.is_sound else run.task.model_copy(update={"consent": None})
    try:
        with translate_tool_errors(turn, task, tool):
            result = await use_tool(turn, task, tool, arguments, fresh=run.flow.changes)
    except NeedsYes as needed:
        question = change_wording(context, confirm, tool.confirm, needed.action)
        question = question or _default_confirmation(turn, tool, needed.action)
        raise (Confirming if needed.party == "customer" else Approving)(needed.action, question) from None
    run.evidence.append(to_json(result.value).decode())
    if result.stale:
        since = result.stale.fetched_at.astimezone(turn.desk.settings.timezone)
        context.say(turn.say("answered", "stale", time=f"{since:%Y-%m-%d %H:%M}", cache_id=result.stale.cache_id))
    if tool.changes:
        action = ProposedAction(tool=tool.name, arguments=tool.accept(arguments))
        report_change(context, action, done, result.value)
    return result.value


def report_change(context: StepContext, action: ProposedAction, done: Phrase | None, result: JsonValue) -> None:
    turn, run = context.turn, context.run
    report = context.about_item(turn.say("done", "done"))
    run.reports.append(report)  # This default report remains if the desk's own wording fails to render.
    run.path.forks.clear()
    text = change_wording(context, done, turn.desk.tools[action.tool].done, action, result=result) or report.text
    run.reports[-1] = context.about_item(Draft(outcome="done", text=text, evidence=tuple(run.evidence)))


async def run_confirm_step(step: Confirm, context: StepContext) -> JsonValue:
    """Asks the customer to confirm something other than a tool's change, such as passing a report on to staff."""
    action = ProposedAction(tool=context.key, arguments=context.seen)
    if not agreed_to(context.run.task, action):
        raise Confirming(action, context.worded(step.confirm))
    spend_consent(context.run.task)
    return True


def change_wording(
    context: StepContext,
    of_step: Phrase | None,
    of_tool: Phrase | None,
    action: ProposedAction,
    **more: object,
) -> str | None:
    if of_step:
        return context.worded(of_step, **more)
    return context.worded(of_tool, **action.arguments, **more) if of_tool else None


def _default_confirmation(turn: Turn, tool: Tool, action: ProposedAction) -> str:
    shown = shown_arguments(tool, action)
    return turn.desk.wording.say("confirm_change", turn.language, change=tool.description, arguments=shown)


def shown_arguments(tool: Tool, action: ProposedAction) -> dict[str, JsonValue]:
    return {name: value for name, value in action.arguments.items() if value is not None and name not in tool.secret}


@contextmanager
def translate_tool_errors(turn: Turn, task: Task, tool: Tool) -> Iterator[None]:
    """Converts identity and tool errors into the exceptions that pause, stop or fail a run."""
    proof = turn.desk.settings.identity.proof
    try:
        yield
    except NeedsProof as needed:
        raise _ask_for_proof(turn, task, proof, turn.say("asked", "proof_needed", record=needed.record)) from None
    except NeedsCustomerProof as needed:
        lead = turn.say("refused" if needed.is_refusal else "asked", needed.wording) if needed.wording else None
        raise _ask_for_proof(turn, task, needed.value, lead) from None
    except ProofRefused as refused:
        if refused.locked:
            raise Stopped(turn.say("refused", "proof_locked").with_buttons(person_button(turn))) from None
        raise Asking(proof, turn.say("refused", "proof_wrong")) from None
    except NotPrivate:
        raise Stopped(move_to_private(turn)) from None
    except (NotTheirs, NeedsLink) as refused:
        key = "not_found" if isinstance(refused, NotTheirs) else "link_needed"
        raise Failed("not_linked", "the user is not linked to this record", turn.say("refused", key)) from None
    except Declined as no:
        reply = turn.say("answered", "declined" if tool.changes else "not_found").with_buttons(person_button(turn))
        raise Failed(no.code, f"`{tool.name}` declined: {no.code}", reply) from None
    except OutcomeUnclear as unclear:
        raise HandingOff("unclear_outcome", "high", f"`{tool.name}` may or may not have run: {unclear}") from None
    except ToolError as error:
        raise Failed("tool_failed", f"`{tool.name}`: {error}") from None


def _ask_for_proof(turn: Turn, task: Task, name: str, lead: Draft | None) -> Asking:
    question = ask_for_value(turn, task, name)
    if lead:
        text = f"{lead.text}{' ' * lead.text.isascii()}{question.text}"
        question = question.model_copy(update={"outcome": lead.outcome, "text": text})
    return Asking(name, question)
