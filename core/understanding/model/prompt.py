"""Builds the prompt with which a model reads a message."""

from collections.abc import Iterable

from pydantic import JsonValue
from pydantic_core import to_json

from core.desk.tools.tool import signature_line
from core.desk.values import Value
from core.llm.prompt_parts import PromptBlock, PromptParts, customer_block
from core.memory.redaction import hide_values
from core.state.rows import Row, RowChoice
from core.state.scan import Reading, Scan
from core.state.task import Task
from core.text.language import pick_language
from core.understanding.interface import View

_ALL_INTENTS_UP_TO, _NEAREST_TASKS, _MOST_UNTRAINED = 20, 10, 20
_MOST_OPTIONS_SHOWN, _MOST_ROWS_SHOWN, _EXAMPLES_SHOWN = 30, 40, 3


async def reading_prompt(message: Scan, request: str, view: View) -> PromptParts:
    desk, task = view.desk, view.task
    names = await _intents_to_show(request, view)
    intents = [
        {"name": name, "description": desk.intent(name).description, "examples": _examples(name, view)}
        for name in names
    ]
    flows = {desk.intent(name).flow for name in names} | {each.flow for each in (task, view.last_task) if each}
    values = {name for flow in flows if flow for name in desk.flows[flow].values} - desk.secrets
    tools = [desk.tools[name] for name in desk.look_up_tools]
    instruction = desk.instructions.render(
        "understand",
        desk=desk.wording.label("desk_name", view.language),
        intents=desk.instructions.render("route", intents=intents, other="null"),
        values=[_value_line(name, value) for name, value in desk.values.items() if name in values],
        has_lists=bool(task and task.choices),
        tools=[signature_line(tool.name, tool.arguments, tool.description) for tool in tools],
    )
    may_hold_proof = bool(task and task.asking == desk.settings.identity.proof)
    said = hide_values(message, desk.secrets.__contains__, other_digits=may_hold_proof)
    context = [block for block in await view.context(request) if block.label != "working_state"]
    state = [PromptBlock("state", _state(view), may_cut=True)]
    if task and task.choices:
        state.append(PromptBlock("lists", _lists(task), may_cut=True))
    return PromptParts(instruction, [*context, *state, customer_block(said)], 400)


async def _intents_to_show(request: str, view: View) -> list[str]:
    """Returns every intent of a small desk. Of a large one it returns the nearest, and the nearest tasks."""
    intents = view.desk.intents
    if len(intents) <= _ALL_INTENTS_UP_TO:
        return list(intents)
    ranked = await view.router.ranking(request)
    tasks = [name for name in ranked if intents[name].flow]
    untrained = [name for name in intents if name not in ranked]
    shown = {*ranked[: view.desk.settings.routing.candidates], *tasks[:_NEAREST_TASKS], *untrained[:_MOST_UNTRAINED]}
    return [name for name in intents if name in shown]


def _examples(intent: str, view: View) -> list[str]:
    """Returns a few examples of an intent that has no description."""
    if view.desk.intent(intent).description:
        return []
    texts = [example.text for example in view.desk.examples if example.intent == intent]
    return texts[:: max(len(texts) // _EXAMPLES_SHOWN, 1)][:_EXAMPLES_SHOWN]


def _value_line(name: str, value: Value) -> str:
    options = " | ".join(list(value.options)[:_MOST_OPTIONS_SHOWN])
    kind = f"{'any' if value.several else 'one'} of {options}" if options else value.type
    kind = "a date, as YYYY-MM-DD" if kind == "date" else kind
    return f"{name} ({kind}): {pick_language(value.ask, 'en')}"


def _state(view: View) -> str:
    def shown(values: Iterable[tuple[str, Reading]]) -> dict[str, JsonValue]:
        return {name: reading.value for name, reading in values if name not in view.desk.secrets}

    state: dict[str, object] = {"today": f"{view.today:%A %Y-%m-%d}", "known": shown(view.remembered.items())}
    if task := view.task:
        awaited = (
            "a yes or no" if task.phase == "confirming" else "a pick" if task.choosing else task.asking or task.phase
        )
        state["open_task"] = {
            "intent": task.intent or task.flow,
            "values": shown(task.values.items()),
            "waits_for": awaited,
        }
    elif last := view.last_task:
        state["last_task"] = {"intent": last.intent or last.flow, "values": shown(last.values.items())}
    state |= {"in_queue_for_staff": view.awaits_person, "request_awaits_approval": view.awaits_approval}
    return to_json({key: value for key, value in state.items() if value}).decode()


def numbered_rows(choice: RowChoice) -> list[Row]:
    """Returns the rows in the order of their numbers for the model. Those on show keep the customer's numbers."""
    return [*choice.shown, *(row for row in choice.rows if row not in choice.shown)][:_MOST_ROWS_SHOWN]


def _lists(task: Task) -> str:
    lines = []
    for number, (key, choice) in enumerate(task.choices.items(), 1):
        facts = ["open now" if key == task.choosing else "answered", "several" if choice.several else "one row"]
        lines.append(f"List {number} ({', '.join(filter(None, (*facts, choice.subject)))}): {choice.question}")
        for place, row in enumerate(numbered_rows(choice), 1):
            mark = " [chosen]" if row in choice.chosen else "" if row.is_listed else " [not possible]"
            lines.append(f"{place}. {row.label}{f' ({row.details})' if row.details else ''}{mark}")
    return "\n".join(lines)
