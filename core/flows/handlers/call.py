"""The handlers of the `call` and `confirm` steps."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import JsonValue
from pydantic_core import to_json

from core.desk.flows.steps import Call, Confirm
from core.desk.tools.errors import BadArguments, Declined, NeedsLink, NeedsProof, NotPrivate, OutcomeUnclear, ToolError
from core.desk.tools.tool import Tool
from core.desk.wording import Phrase
from core.flows.endings import Approving, Asking, Confirming, Failed, HandingOff, Stopped
from core.flows.handlers.collect import ask_for_value
from core.flows.run import StepContext
from core.replies.buttons import person_button
from core.state.draft import Draft
from core.state.task import ProposedAction, Task
from core.state.turn import Turn
from core.tools.identity import move_to_private
from core.tools.permissions import NeedsYes, ProofRefused, agreed_to, spend_consent, use_tool


async def run_call_step(step: Call, context: StepContext) -> JsonValue:
    tool = context.turn.desk.tools[step.call]
    arguments = {name: context.seen[name] for name in tool.arguments if name in context.seen}
    arguments |= {name: context.value_of(source) for name, source in step.arguments.items()}
    _ask_again_for_invalid_values(context, tool, arguments)
    return await call_tool(context, tool, arguments, confirm=step.confirm, done=step.done)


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
        with _translate_tool_errors(turn, task, tool):
            result = await use_tool(turn, task, tool, arguments, fresh=run.flow.changes)
    except NeedsYes as needed:
        question = _change_wording(context, tool, confirm, tool.confirm, needed.action) or _default_confirmation(
            turn, tool, needed.action
        )
        raise (Confirming if needed.party == "customer" else Approving)(needed.action, question) from None
    run.evidence.append(to_json(result.value).decode())
    if result.stale:
        since = result.stale.fetched_at.astimezone(turn.desk.settings.timezone)
        context.say(turn.say("answered", "stale", time=f"{since:%Y-%m-%d %H:%M}", cache_id=result.stale.cache_id))
    if tool.changes:
        action = ProposedAction(tool=tool.name, arguments=tool.accept(arguments))
        report = turn.say("done", "done")
        run.reports.append(report)  # This default report remains if the desk's own wording fails to render.
        run.path.forks.clear()
        text = _change_wording(context, tool, done, tool.done, action, result=result.value) or report.text
        run.reports[-1] = Draft(outcome="done", text=text, evidence=tuple(run.evidence))
    return result.value


async def run_confirm_step(step: Confirm, context: StepContext) -> JsonValue:
    """Asks the customer to confirm something other than a tool's change, such as passing a report on to staff."""
    action = ProposedAction(tool=context.key, arguments=context.seen)
    if not agreed_to(context.run.task, action):
        raise Confirming(action, context.worded(step.confirm))
    spend_consent(context.run.task)
    return True


def _change_wording(
    context: StepContext,
    tool: Tool,
    of_step: Phrase | None,
    of_tool: Phrase | None,
    action: ProposedAction,
    **more: object,
) -> str | None:
    if of_step:
        return context.worded(of_step, **more)
    return context.worded(of_tool, **action.arguments, **more) if of_tool else None


def _default_confirmation(turn: Turn, tool: Tool, action: ProposedAction) -> str:
    shown = {name: value for name, value in action.arguments.items() if value is not None and name not in tool.secret}
    return turn.desk.wording.say("confirm_change", turn.language, change=tool.description, arguments=shown)


@contextmanager
def _translate_tool_errors(turn: Turn, task: Task, tool: Tool) -> Iterator[None]:
    """Converts identity and tool errors into the exceptions that pause, stop or fail a run."""
    proof = turn.desk.settings.identity.proof
    try:
        yield
    except NeedsProof as needed:
        lead = turn.desk.wording.say("proof_needed", turn.language, record=needed.record)
        question = ask_for_value(turn, task, proof)
        raise Asking(
            proof, question.model_copy(update={"text": f"{lead}{' ' * lead.isascii()}{question.text}"})
        ) from None
    except ProofRefused as refused:
        if refused.locked:
            raise Stopped(turn.say("refused", "proof_locked").with_buttons(person_button(turn))) from None
        raise Asking(proof, turn.say("refused", "proof_wrong")) from None
    except NotPrivate:
        raise Stopped(move_to_private(turn)) from None
    except NeedsLink:
        raise Failed("not_linked", "the user is not linked", turn.say("refused", "link_needed")) from None
    except Declined as no:
        reply = turn.say("answered", "declined" if tool.changes else "not_found").with_buttons(person_button(turn))
        raise Failed(no.code, f"`{tool.name}` declined: {no.code}", reply) from None
    except OutcomeUnclear as unclear:
        raise HandingOff("unclear_outcome", "high", f"`{tool.name}` may or may not have run: {unclear}") from None
    except ToolError as error:
        raise Failed("tool_failed", f"`{tool.name}`: {error}") from None
