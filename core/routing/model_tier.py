"""The third tier: a model picks one of a few intents, or "other"."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, create_model

from core.llm.client import LlmClient
from core.llm.instructions import Instructions
from core.llm.prompt_parts import PromptParts, customer_block
from core.routing.intents import Example, Intent
from core.routing.result import Candidate, RouteResult

_EXAMPLES_SHOWN = 4
_MOST_UNTRAINED = 20


class ModelTier:
    def __init__(self, intents: Mapping[str, Intent], examples: Iterable[Example], instructions: Instructions) -> None:
        self._intents, self._instructions = intents, instructions
        texts: dict[str | None, list[str]] = {}
        for example in examples:
            texts.setdefault(example.intent, []).append(example.text)
        self._shown = {
            name: own[:: max(len(own) // _EXAMPLES_SHOWN, 1)][:_EXAMPLES_SHOWN] for name, own in texts.items()
        }
        self._untrained = [name for name, intent in intents.items() if intent.description and name not in texts]

    async def settle(self, text: str, unsure: RouteResult, llm: LlmClient) -> RouteResult | None:
        """Returns the model's pick with the probability that the earlier tiers gave it, or None if there was no answer.

        Intents with a description and no examples are listed too, as the classifier can't propose them.
        """
        chances = {candidate.intent: candidate.chance for candidate in unsure.candidates}
        names = tuple(dict.fromkeys([*chances, *self._untrained[:_MOST_UNTRAINED]]))
        if not names:
            return None
        other = "other" if "other" not in names else "none_of_these"
        options = [
            {"name": name, "description": self._intents[name].description, "examples": self._shown.get(name, [])}
            for name in names
        ]
        instruction = self._instructions.render("route", intents=options, other=other)
        prompt_parts = PromptParts(instruction, [customer_block(text)], max_tokens=60)
        if (answer := await llm.ask("small", "route", prompt_parts, _choice_of((*names, other)))) is None:
            return None
        picked = answer.model_dump()["intent"]
        verdict = {"tier": "llm", "by_model": True, "intent": None, "torn": False, "why": f"the model picked {picked}"}
        if picked == other:
            return unsure.model_copy(update=verdict)
        first = Candidate(intent=picked, chance=chances.get(picked, 0))
        candidates = (first, *(candidate for candidate in unsure.candidates if candidate.intent != picked))
        return unsure.model_copy(
            update=verdict | {"intent": picked, "confidence": first.chance, "candidates": candidates}
        )


@lru_cache(maxsize=256)
def _choice_of(names: tuple[str, ...]) -> type[BaseModel]:
    one_of: Any = Literal[names]
    return create_model("Route", intent=(one_of, ...))
