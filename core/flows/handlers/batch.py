"""The changes inside a `for_each`. They are planned item by item, confirmed together, and then made one by one."""

from collections.abc import Awaitable, Callable, Sequence

from pydantic import JsonValue
from pydantic_core import to_json

from core.base.ids import fingerprint
from core.base.templates import Markdown, RenderError, escape_markdown
from core.desk.flows.steps import Call
from core.flows.endings import Approving, Confirming, Failed, HandingOff
from core.flows.handlers.call import (
    arguments_of,
    change_wording,
    report_change,
    shown_arguments,
    translate_tool_errors,
)
from core.flows.run import FlowRun, PlannedChange, StepContext
from core.replies.buttons import person_button
from core.state.draft import Draft
from core.state.task import ProposedAction
from core.tools.execution import run_tool
from core.tools.permissions import NeedsYes, agreed_to, amount_of, authorise_action, require_consent, spend_consent

Fallback = Callable[[PlannedChange, Failed], Awaitable[None]]


async def plan_change(step: Call, context: StepContext, variables: dict[str, JsonValue]) -> None:
    """Adds a change to the run's plan, once the user is known to be allowed to make it."""
    turn, run, tool = context.turn, context.run, context.turn.desk.tools[step.call]
    with translate_tool_errors(turn, run.task, tool):
        action = ProposedAction(tool=tool.name, arguments=tool.accept(arguments_of(step, context)))
        # Any consent is to the whole plan, and `_take_consent` checks that the plan is still the same.
        agreed = agreed_to(run.task, run.task.confirmation.action) if run.task.confirmation else ()
        await authorise_action(turn, run.task, tool, action, agreed=agreed)
    listed = ", ".join(f"{name}: {value}" for name, value in shown_arguments(tool, action).items())
    default = escape_markdown(f"{tool.description} ({listed})" if listed else tool.description)
    text = change_wording(context, step.confirm, tool.confirm, action) or default
    question = context.about_item(Draft(outcome="confirm", text=text)).text
    run.planned.append(PlannedChange(step, context, action, question, run.item, dict(variables)))


async def make_planned_changes(run: FlowRun, fall_back: Fallback) -> None:
    """Waits for the consent that the total needs, and makes the changes. One that fails doesn't stop the others."""
    planned, run.planned = run.planned, []
    key = _take_consent(run, planned)
    unclear: list[HandingOff] = []
    outer = run.item
    for number, change in enumerate(planned, 1):
        run.item = change.item
        try:
            await _make_change(change, f"{key}-{number}")
        except HandingOff as ending:
            unclear.append(ending)
            _report_problem(change, "item_unclear")
        except Failed as failure:
            if change.step.fallback:
                await fall_back(change, failure)
            else:
                _report_problem(change, "item_declined" if failure.reply else "item_failed")
    run.item = outer
    if unclear:
        raise HandingOff(unclear[0].reason, unclear[0].priority, "; ".join(ending.note for ending in unclear))


def _take_consent(run: FlowRun, planned: Sequence[PlannedChange]) -> str | None:
    turn, tools = run.turn, run.turn.desk.tools
    actions = [change.action for change in planned]
    listed: list[JsonValue] = [{each.tool: shown_arguments(tools[each.tool], each)} for each in actions]
    together = ProposedAction(
        tool=actions[0].tool, arguments={"changes": listed}, digest=fingerprint(to_json(actions).decode())
    )
    # A negative amount must not offset another change, and so hide it from staff.
    total = sum(abs(amount_of(tools[each.tool], each) or 0) for each in actions)
    task = run.task if run.path.is_sound else run.task.model_copy(update={"consent": None})
    try:
        require_consent(turn, task, together if len(actions) > 1 else actions[0], "change", total)
    except NeedsYes as needed:
        changes = [Markdown(" ".join(change.question.split("\n"))) for change in planned]
        is_question = len(planned) == 1 and planned[0].question.endswith(("?", "？"))
        question = turn.desk.wording.say("confirm_changes", turn.language, changes=changes)
        waiting = Confirming if needed.party == "customer" else Approving
        raise waiting(needed.action, planned[0].question if is_question else question) from None
    return spend_consent(task)


async def _make_change(change: PlannedChange, key: str) -> None:
    turn, run = change.context.turn, change.context.run
    tool = turn.desk.tools[change.action.tool]
    with translate_tool_errors(turn, run.task, tool):
        result = await run_tool(turn, tool, change.action.arguments, key=key)
    run.evidence.append(to_json(result.value).decode())
    try:
        report_change(change.context, change.action, change.step.done, result.value)
    except RenderError as error:
        turn.alert("flow_failed", run.flow.name, f"The report of `{tool.name}` could not be worded: {error}")


def _report_problem(change: PlannedChange, wording: str) -> None:
    """Says which change went wrong, by its item's label or else by what the customer confirmed."""
    turn = change.context.turn
    problem = turn.desk.wording.say(wording, turn.language)
    report = turn.say(
        "answered" if wording == "item_declined" else "error",
        "about_item",
        item=change.item.label or Markdown(change.question.rstrip(".?。？")),
        text=problem,
    )
    change.context.run.reports.append(report.with_buttons(person_button(turn)))
