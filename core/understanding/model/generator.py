"""Has a model read the whole message in one call."""

from dataclasses import dataclass

from core.llm.client import LlmClient
from core.routing.result import RoutingSettings
from core.state.scan import Scan
from core.understanding.interface import CommandGenerator, Proposal, View
from core.understanding.local.clauses import clauses_of
from core.understanding.local.requests import text_of
from core.understanding.model.prompt import reading_prompt
from core.understanding.model.translation import ModelReading, Translator
from core.understanding.validator import InvalidCommand, validated


def should_ask_model(settings: RoutingSettings, local: Proposal, llm: LlmClient) -> bool:
    if settings.ask_model == "never" or local.is_plain or not llm.has(settings.model_role):
        return False
    return settings.ask_model == "always" or local.certainty < settings.ask_model_below


@dataclass(frozen=True)
class ModelGenerator(CommandGenerator):
    llm: LlmClient
    local: Proposal
    """The local reading. The model is not shown it, but a yes needs no tap if the rules heard it too."""

    async def generate(self, message: Scan, view: View) -> Proposal | None:
        """Returns validated commands, or None if the model's answer is late, unusable or invalid."""
        role = view.desk.settings.routing.model_role
        with view.recorder.step("read by model", message.text) as step:
            request = text_of(clauses_of(message, view.desk))
            parts = await reading_prompt(message, request, view)
            if not (reading := await self.llm.ask(role, "understand", parts, ModelReading)):
                return None
            translator = Translator(message, request, view, self.local)
            memories = [block.text for block in parts.blocks if block.label in ("memory", "earlier_turns")]
            try:
                return validated(Proposal(translator.commands(reading)), message, view, memories)
            except InvalidCommand as problem:
                step.fail(f"rejected: {problem}")
                return None
