"""The steps that use a model: the `model` step, and the checked rewording of a `reply`."""

import re

from pydantic import JsonValue
from pydantic_core import from_json, to_json

from core.base.schema import Frozen
from core.base.templates import escape_markdown
from core.desk.flows.steps import AskModel
from core.desk.tools.shapes import as_model
from core.flows.endings import Failed
from core.flows.run import StepContext
from core.llm.prompt_parts import HIGH, PromptBlock, PromptParts, customer_block
from core.llm.tool_results import abridged
from core.replies.grounding import unsupported_figure
from core.state.task import StepResult
from core.state.turn import Turn
from core.text.language import detect_language

REDRAFTS = 2

_FIGURE_OR_NAME = re.compile(r"\*\*([^*\n]+)\*\*|(\d+(?:\.\d+)?)")


async def run_model_step(step: AskModel, context: StepContext) -> JsonValue:
    """Asks a model for the step's output, and fails if that has a figure that is not in the inputs.

    The inputs are sent in a fenced block, never as part of the instruction.
    """
    turn, memo = context.turn, context.run.task.memo
    if (known := memo.get(context.mark)) and known.version == step.version:
        return known.output
    if not turn.llm.has(step.role):
        raise Failed("no_model", "there is no model")
    given = to_json(context.seen).decode()
    names = {"desk": turn.label("desk_name"), "language": turn.label("language_name")}
    inputs = PromptBlock("input", given, shorter=to_json(abridged(from_json(given), "input")).decode())
    prompt_parts = PromptParts(turn.desk.instructions.render(step.model, **names), [inputs], is_step=True)
    shape = as_model("Answer", (step.gives and step.gives.fields) or {})
    answer = await turn.llm.ask(step.role, step.model, prompt_parts, shape)
    if answer is None:
        raise Failed("model_failed", "the model gave no usable answer")
    output: dict[str, JsonValue] = answer.model_dump(mode="json")
    if why := unsupported_figure(" ".join(text for text in output.values() if isinstance(text, str)), [given]):
        raise Failed("model_failed", why)
    memo[context.mark] = StepResult(version=step.version, output=output)
    return output


class Redraft(Frozen):
    reply: str


class Review(Frozen):
    contradiction: str | None


async def reword(turn: Turn, facts: str, request: str) -> str:
    """Returns the first of up to three drafts that passes the checks, or else the template's text `facts`."""
    if turn.desk.settings.answers.quotes_only or not turn.llm.has("small"):
        return facts
    instruction = turn.desk.instructions.render("reword", language=turn.label("language_name"))
    rejected: list[PromptBlock] = []
    for _ in range(1 + REDRAFTS):
        prompt_parts = PromptParts(
            instruction, [PromptBlock("facts", facts), customer_block(request), *rejected], 300, is_step=True
        )
        draft = await turn.llm.ask("small", "reword", prompt_parts, Redraft)
        if draft is None:
            break
        with turn.recorder.step("reflect on draft", draft.reply) as step:
            objection = _check_draft_by_rules(turn, draft.reply, facts) or await _check_draft_by_model(
                turn, draft.reply, facts
            )
            step.note(objection=objection)
        if not objection:
            return escape_markdown(draft.reply.replace("**", ""))
        rejected = [PromptBlock("rejected", draft.reply, HIGH), PromptBlock("objection", objection, may_cut=True)]
    return facts


def _check_draft_by_rules(turn: Turn, draft: str, facts: str) -> str | None:
    """Returns an objection to the draft, if any.

    Names and figures must keep their order, or one product could be given another's price.
    """
    if why := unsupported_figure(draft, [facts]):
        return why
    rest = draft.replace(",", "")
    for wanted in map("".join, _FIGURE_OR_NAME.findall(facts.replace(",", ""))):
        if wanted not in rest:
            return f"it must give {wanted}, in the order of the facts"
        rest = rest.partition(wanted)[2]
    denials = [len(turn.desk.cues.pattern("negation").findall(turn.desk.fold(text))) for text in (draft, facts)]
    if denials[0] != denials[1]:
        return "it adds or drops a negation"
    if len(draft) > 1.5 * len(facts) or detect_language(draft, so_far=turn.language) != turn.language:
        return "it is too long, or in another language"
    return None


async def _check_draft_by_model(turn: Turn, draft: str, facts: str) -> str | None:
    blocks = [PromptBlock("facts", facts), PromptBlock("reply", draft)]
    prompt_parts = PromptParts(turn.desk.instructions.render("review"), blocks, is_step=True)
    review = await turn.llm.ask("small", "review", prompt_parts, Review)
    return review.contradiction if review else "it could not be checked"
