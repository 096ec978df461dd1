"""The handler of the `collect` step, and the question that asks for a value."""

from pydantic import JsonValue

from core.base.templates import render
from core.desk.flows.steps import Collect
from core.desk.values import Value
from core.flows.endings import Asking, Stopped
from core.flows.reasoning import Reasoning
from core.flows.run import StepContext
from core.replies.buttons import offer_button, person_button
from core.state.commands import SetValue
from core.state.draft import Draft
from core.state.scan import Reading, Scan
from core.state.task import Task
from core.state.turn import Turn
from core.text.language import pick_language
from core.tools.identity import move_to_private
from core.values.addresses import Address, missing_parts, with_part
from core.values.choice_classifier import classify_choice


async def run_collect_step(step: Collect, context: StepContext) -> JsonValue:
    turn, task, name = context.turn, context.run.task, step.collect
    if name == turn.desk.settings.identity.record and not turn.message.address.private:
        raise Stopped(move_to_private(turn))
    reading = await _find_reading(turn, task, name)
    if reading and isinstance(reading.value, dict):
        reading = task.values[name] = _whole_address(context, name, reading, reading.value)
    if item := context.run.item.key:
        # An answer holds for the item that it was asked about, and a value that came unasked holds for all.
        if reading and (task.asking, task.asked_for_item) == (name, item):
            task.item_values[item + name] = task.values.pop(name)
            task.unread = []
        reading = reading or task.item_values.get(item + name)
    context.run.quotes[name] = reading.quote if reading else None
    if reading is None:
        if step.optional:
            return None
        question = ask_for_value(turn, task, name, context.worded(step.ask) if step.ask else None)
        raise Asking(name, context.about_item(question).model_copy(update={"aside": step.in_passing}))
    if reading.chance == 1:
        return reading.value
    ways = (reading, *reading.others)
    taken = ways[context.run.path.fork(context.key, len(ways), name, is_reading=True)]
    context.run.chances[step.output], context.run.quotes[name] = taken.chance, taken.quote
    context.conclude(
        Reasoning(
            conclusion=taken.value,
            evidence={"the customer's words": " ".join(task.unread) or task.request},
            confidence=taken.chance,
            alternatives=tuple(way.value for way in ways if way is not taken),
            unverified=() if taken.quote else ("the customer did not say so outright",),
        )
    )
    return taken.value


def _whole_address(context: StepContext, name: str, reading: Reading, address: Address) -> Reading:
    """Returns the address once it has all its parts, and asks for them one at a time until then."""
    turn, task, value = context.turn, context.run.task, context.turn.desk.values[name]
    if missing_parts(address, value) and task.asking == name and task.unread and reading.quote not in task.unread:
        address = with_part(address, value, Scan.of(task.unread[-1], turn.desk.fold, turn.desk.cues))
    reading = task.values[name] = reading.model_copy(update={"value": address})
    for part in missing_parts(address, value):
        raise Asking(name, turn.say("asked", "address_part_needed", part=part))
    return reading


async def _find_reading(turn: Turn, task: Task, name: str) -> Reading | None:
    """Returns the task's reading of the value, or else tries to extract one from the customer's unread messages."""
    if (known := task.values.get(name)) and _still_fits(known, turn.desk.values[name]):
        return known
    if found := await classify_choice(turn, name, " ".join(task.unread)):
        task.values[name] = found
    return found


def _still_fits(reading: Reading, value: Value) -> bool:
    """Checks that a stored reading is still valid, since the value's declaration may have been edited."""
    named = reading.value if isinstance(reading.value, list) else [reading.value]
    return reading.version == value.version and (not value.options or all(item in value.options for item in named))


def ask_for_value(turn: Turn, task: Task, name: str, wording: str | None = None, *, again: bool = False) -> Draft:
    """Returns the question for a value, with a button for each labelled option. A repeat also offers a person."""
    value, again = turn.desk.values[name], again or (task.asking == name and task.tried_to_answer)
    phrase = value.ask_again if again and value.ask_again else value.ask
    text = wording or render(pick_language(phrase, turn.language), {"desk": turn.label("desk_name")}, markdown=True)
    buttons = []
    for key, option in value.options.items():
        if option.label:
            label = pick_language(option.label, turn.language)
            reading = Reading(value=[key] if value.several else key, quote=label, version=value.version)
            buttons.append(offer_button(turn, label, SetValue(name=name, reading=reading)))
    return Draft(outcome="asked", text=text, buttons=(*buttons, *([person_button(turn)] if again else [])))
