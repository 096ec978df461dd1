"""The flow interpreter. It runs steps in order, and handles their inputs, checks, retries, fallbacks and budget."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from core.base.templates import RenderError, evaluate, names_in_expression
from core.desk.flows.steps import (
    Call,
    Collect,
    Confirm,
    ForEach,
    Group,
    Jump,
    Parallel,
    Step,
    Steps,
    SubFlow,
    all_steps,
)
from core.desk.tools.shapes import Misshapen, Shape, conform
from core.flows.agents.handler import run_agent_step, run_call_step_with_advice
from core.flows.endings import Asking, Ending, Failed, Stopped
from core.flows.handlers.batch import make_planned_changes, plan_change
from core.flows.handlers.call import run_confirm_step
from core.flows.handlers.choose import run_choose_step
from core.flows.handlers.collect import ask_for_value, run_collect_step
from core.flows.handlers.decide import run_decide_step, run_let_step, run_pick_step
from core.flows.handlers.model import run_model_step
from core.flows.handlers.reply import run_hand_off_step, run_reply_step, run_search_step
from core.flows.run import FlowRun, LoopItem, PlannedChange, StepContext, keys_of
from core.state.task import StepResult
from core.tools.links import linked_customer
from core.tracing.recorder import Interruption

STEP_BUDGET = 100
"""The most steps in one run, and in each item of a `for_each`."""
MOST_ITEMS = 50

_HANDLERS: Mapping[str, Callable[[Any, StepContext], Awaitable[JsonValue]]] = {
    "collect": run_collect_step,
    "choose": run_choose_step,
    "call": run_call_step_with_advice,
    "agent": run_agent_step,
    "confirm": run_confirm_step,
    "search": run_search_step,
    "model": run_model_step,
    "decide": run_decide_step,
    "pick": run_pick_step,
    "let": run_let_step,
    "reply": run_reply_step,
    "hand_off": run_hand_off_step,
}


@dataclass
class _Jump(Interruption):
    to: str | None
    """The name of the step to jump to, or None for the end of the flow."""


@dataclass
class Frame:
    """The variables of one flow. A sub-flow has its own."""

    variables: dict[str, JsonValue] = field(default_factory=dict)
    produced_by: dict[str, str] = field(default_factory=dict)
    """The label of the step that produced each variable."""


async def run_flow(run: FlowRun) -> FlowRun:
    try:
        await _run_to_end(run, run.flow.steps, Frame())
    except Ending as ending:
        run.ending = ending
    except Failed as failure:
        run.ending = Stopped(failure.reply) if failure.reply else failure
    return run


async def _run_to_end(run: FlowRun, steps: Steps, frame: Frame) -> None:
    try:
        await _run_steps(run, steps, frame)
    except _Jump:
        return


async def _run_steps(run: FlowRun, steps: Steps, frame: Frame) -> None:
    names, index = [step.output for step in steps], 0
    while index < len(steps):
        try:
            await _run_step(run, steps[index], frame)
            index += 1
        except _Jump as jump:
            if jump.to is None or jump.to not in names:
                raise
            index = names.index(jump.to)


async def _run_step(run: FlowRun, step: Step, frame: Frame) -> None:
    run.visits[run.item.key] += 1
    if run.visits[run.item.key] > STEP_BUDGET:
        raise Failed("step_budget", f"the flow is still going after {STEP_BUDGET} steps")
    try:
        if await _applies(run, step, frame):
            await _run_or_recall(run, step, frame)
    except RenderError as error:  # This comes from `when` or `remember`, which run outside the step's attempts.
        await _fall_back(run, step, frame, Failed("invalid", f"{step.label}: {error}"))


async def _applies(run: FlowRun, step: Step, frame: Frame) -> bool:
    tested = await _resolve_variables(run, names_in_expression(step.when), frame) if step.when else {}
    if not step.when or run.holds(step.when, tested, step.kind):
        return True
    for skipped in all_steps((step,)):
        frame.variables.setdefault(skipped.output or "", None)
    return False


async def _run_or_recall(run: FlowRun, step: Step, frame: Frame) -> None:
    place = run.item.key + step.label
    run.visits[place] += 1
    key = f"{place}#{run.visits[place]}"
    settled = run.task.settled.get(key)
    if settled and (settled.version == step.version or _is_final(run, step)):
        output = settled.output
    else:
        output, settled = await _with_fallback(run, step, frame, key), None
    if not isinstance(step, Group | Parallel | SubFlow) and not _is_planned(run, step):
        run.journal[key] = StepResult(version=step.version, output=output)
    if _is_final(run, step):
        run.task.settled |= run.journal
    if step.output:
        frame.variables[step.output], frame.produced_by[step.output] = output, step.label
    await _finish_step(run, step, frame, is_settled=settled is not None)


async def _finish_step(run: FlowRun, step: Step, frame: Frame, *, is_settled: bool) -> None:
    for name, source in step.remember.items():
        run.remembered[name] = evaluate(source, await _resolve_variables(run, names_in_expression(source), frame))
    for name in step.forget if run.path.is_sound and not is_settled else ():
        run.task.values.pop(name, None)
        run.task.unread, run.remembered[name] = [], None
    if step.end or step.go_to:
        raise _Jump(step.go_to)


def _is_final(run: FlowRun, step: Step) -> bool:
    """Checks whether the step can't be undone, so that neither it nor any step before it may run again."""
    steps = all_steps(step.steps) if isinstance(step, ForEach) else (step,)
    return not run.item.key and any(isinstance(each, Confirm) or _changes(run, each) for each in steps)


def _is_planned(run: FlowRun, step: Step) -> bool:
    """Checks whether the step only adds to the changes that its `for_each` makes later."""
    steps = all_steps(step.steps) if isinstance(step, ForEach) else (step,)
    return bool(run.item.key) and any(_changes(run, each) for each in steps)


def _changes(run: FlowRun, step: Step) -> bool:
    return isinstance(step, Call) and run.turn.desk.tools[step.call].changes


async def _with_fallback(run: FlowRun, step: Step, frame: Frame, key: str) -> JsonValue:
    seen = await _resolve_variables(run, _needed_variables(run, step), frame)
    for tries_left in reversed(range(step.retries + 1)):
        try:
            return await _attempt_step(run, step, frame, key, seen)
        except Failed as failure:
            if tries_left and not failure.reply:
                continue
            await _fall_back(run, step, frame, failure)
            break
    return frame.variables[step.output or ""]


async def _fall_back(run: FlowRun, step: Step, frame: Frame, failure: Failed) -> None:
    if not step.fallback or failure.code == "step_budget":
        raise failure
    frame.variables |= {"failure": failure.code, step.output or "": None}
    await _run_steps(run, step.fallback, frame)


async def _attempt_step(run: FlowRun, step: Step, frame: Frame, key: str, seen: dict[str, Any]) -> JsonValue:
    upstream = ", ".join(sorted({frame.produced_by[name] for name in seen if name in frame.produced_by}))
    with run.turn.recorder.step(step.label, seen, upstream=upstream or None) as span:
        span.note(version=step.version, sees=sorted(seen))
        context = StepContext(run, key, seen, span)
        try:
            if step.takes is not None:
                seen |= _conformed(step.takes, seen)
            async with asyncio.timeout(step.timeout):
                output = await _dispatch_step(step, context, frame)
            output = _validated(run, step, to_jsonable_python(output, fallback=str), seen)
        except (RenderError, Misshapen, TimeoutError) as error:
            run.drafts.pop(context.mark, None)
            if isinstance(step, Collect) and run.task.values.pop(step.collect, None) is not None:
                raise Asking(step.collect, ask_for_value(run.turn, run.task, step.collect, again=True)) from None
            why = f"{step.label}: {str(error) or 'it ran out of time'}" + f" (fed by {upstream})" * bool(upstream)
            raise Failed("timeout" if isinstance(error, TimeoutError) else "invalid", why) from error
        span.output(output)
        return output


def _conformed(shapes: dict[str, Shape], given: Mapping[str, object]) -> dict[str, JsonValue]:
    fields = conform(Shape(type="object", fields=shapes), given) if shapes else {}
    return fields if isinstance(fields, dict) else {}


def _validated(run: FlowRun, step: Step, output: JsonValue, seen: dict[str, Any]) -> JsonValue:
    output = conform(step.gives, output) if step.gives else output
    for check in step.check:
        run.path.checks.append(bool(evaluate(check, seen | {"output": output})))
        if not run.path.checks[-1]:
            raise Misshapen(f"`{check}` does not hold")
    return output


async def _dispatch_step(step: Step, context: StepContext, frame: Frame) -> JsonValue:
    run = context.run
    match step:
        case Group():
            await _run_steps(run, step.steps, frame)
        case Parallel():
            await _resolve_variables(
                run, (name for child in step.parallel for name in _needed_variables(run, child)), frame
            )
            outcomes = await asyncio.gather(
                *(_run_steps(run, (child,), frame) for child in step.parallel), return_exceptions=True
            )
            for outcome in filter(None, outcomes):
                raise outcome
        case SubFlow():
            flow = run.turn.desk.flows[step.flow]
            inner = Frame(
                _conformed(flow.takes, {name: context.value_of(source) for name, source in step.arguments.items()})
            )
            await _run_to_end(run, flow.steps, inner)
            return {name: value for name, value in inner.variables.items() if name}
        case ForEach():
            return await _run_for_each(step, context, frame)
        case Call() if _is_planned(run, step):
            await plan_change(step, context, frame.variables)
        case Jump():
            pass
        case _:
            return await _HANDLERS[step.kind](step, context)
    return None


async def _run_for_each(step: ForEach, context: StepContext, frame: Frame) -> JsonValue:
    """Runs the steps for each item, and returns each item's variables. The outermost loop then makes the changes."""
    run, outer, items = context.run, context.run.item, context.value_of(step.for_each)
    if not isinstance(items, list) or len(items) > MOST_ITEMS:
        raise Failed("invalid", f"`{step.for_each}` gave no list, or one of more than {MOST_ITEMS} items")
    own = {step.each, *(each.output for each in all_steps(step.steps) if each.output)}
    outputs: list[JsonValue] = []
    planned_before = len(run.planned)
    try:
        for key, item in zip(keys_of(items), items, strict=True):
            label = context.plain_text(step.item_label, **{step.each: item}) if step.item_label else ""
            run.item = LoopItem(f"{context.key}[{key}] ", label or outer.label)
            inner = Frame(frame.variables | {step.each: item}, dict(frame.produced_by))
            await _run_to_end(run, step.steps, inner)
            outputs.append({name: inner.variables.get(name) for name in sorted(own)})
    except Failed:
        run.item, run.planned = outer, run.planned[:planned_before]
        raise
    run.item = outer

    async def fall_back(change: PlannedChange, failure: Failed) -> None:
        with suppress(_Jump):
            await _fall_back(run, change.step, Frame(change.variables), failure)

    if run.planned and not outer.key:
        await make_planned_changes(run, fall_back)
    return outputs


def _needed_variables(run: FlowRun, step: Step) -> list[str]:
    """Returns the variables that a step needs.

    A call also needs a variable of the same name for each required argument that `with` leaves out.
    """
    if not isinstance(step, Call):
        return sorted(step.inputs)
    arguments = run.turn.desk.tools[step.call].arguments
    implied = [name for name, shape in arguments.items() if not shape.optional and name not in step.arguments]
    return [*implied, *sorted(step.inputs)]


async def _resolve_variables(run: FlowRun, names: Iterable[str], frame: Frame) -> dict[str, Any]:
    """Returns the named variables. A missing one is first collected from the customer or fetched with its tool."""
    desk, names = run.turn.desk, list(dict.fromkeys(names))
    for name in names:
        if name not in frame.variables and (name in desk.values or name in desk.tools):
            with run.turn.recorder.step("reflect on inputs", names) as span:
                span.note(missing=name, so="ask for it" if name in desk.values else "fetch it")
                await _run_step(run, Collect(collect=name) if name in desk.values else Call(call=name), frame)
    return {
        name: frame.variables[name] if name in frame.variables else await _built_in_variable(run, name)
        for name in names
    }


async def _built_in_variable(run: FlowRun, name: str) -> object:
    turn = run.turn
    if name == "linked":
        return turn.message.address.private and await linked_customer(turn) is not None
    return {
        "request": run.task.request,
        "only_values": run.task.only_values,
        "said": dict.fromkeys(run.flow.values) | run.quotes,
        "language": turn.language,
        "desk": turn.label("desk_name"),
        "today": turn.services.clock().astimezone(turn.desk.settings.timezone).date().isoformat(),
    }.get(name)
