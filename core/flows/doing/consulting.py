"""The handler of the `model` step."""

from pydantic import JsonValue
from pydantic_core import from_json, to_json

from core.flows.endings import Failed
from core.flows.run import Here
from core.flows.steps import AskModel
from core.flows.task import Result
from core.prompting.brief import Block, Brief
from core.prompting.results import abridged
from core.replies.grounding import invented
from core.tools.shapes import as_model


async def ask_model(step: AskModel, context: Here) -> JsonValue:
    """Asks a model for the step's output, and fails if that has a figure that is not in the inputs.

    The inputs are sent in a fenced block, never as part of the instruction.
    """
    turn, memo = context.turn, context.run.task.memo
    if (known := memo.get(context.mark)) and known.version == step.version:
        return known.output
    if not turn.asker.has(step.role):
        raise Failed("no_model", "there is no model")
    given = to_json(context.seen).decode()
    names = {"desk": turn.label("desk_name"), "language": turn.label("language_name")}
    inputs = Block("input", given, shorter=to_json(abridged(from_json(given), "input")).decode())
    brief = Brief(turn.desk.instructions.render(step.model, **names), [inputs], is_step=True)
    shape = as_model("Answer", (step.gives and step.gives.fields) or {})
    answer = await turn.asker.ask(step.role, step.model, brief, shape)
    if answer is None:
        raise Failed("model_failed", "the model gave no usable answer")
    output: dict[str, JsonValue] = answer.model_dump(mode="json")
    if why := invented(" ".join(text for text in output.values() if isinstance(text, str)), [given]):
        raise Failed("model_failed", why)
    memo[context.mark] = Result(version=step.version, output=output)
    return output
