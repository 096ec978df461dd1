"""How a turn asks a model."""

import asyncio
import json
import logging
import time

from pydantic import BaseModel

from core.models.model import Completion, Model, ModelFailed, Models, Prompt, Role, Said
from core.models.parsing import Answer, Unusable, parse, schema_of
from core.text.masking import Masks
from core.tracing.recorder import Recorder

_log = logging.getLogger(__name__)

_FORMAT = "Reply with one JSON object and nothing else. Its JSON Schema:\n{schema}"
_PLACEHOLDERS = "These stand for real values. Where you need one, copy it exactly: {placeholders}"
_REPAIR = "That reply can't be used: {problem}. Send the corrected JSON object and nothing else."

_SHARE = 0.6
"""How much of the time left a model gets while another may need the rest."""
_LEAST_SECONDS = 0.05
_GRACE_SECONDS = 0.05
"""Lets a model report its own timeout before it is cancelled."""


class Asker:
    """One turn's use of the models: traced, and within the `seconds` that all its calls share."""

    def __init__(self, models: Models, recorder: Recorder, seconds: float) -> None:
        self._models, self._recorder = models, recorder
        self._deadline = time.monotonic() + seconds
        self._masks = Masks()
        self._stalled: list[Model] = []

    def has(self, role: Role) -> bool:
        """Whether it is worth building a prompt."""
        return bool(self._usable(role)) and self._left() >= _LEAST_SECONDS

    async def ask(self, role: Role, purpose: str, prompt: Prompt, shape: type[Answer]) -> Answer | None:
        """A validated answer, or None when there is no model, no time or nothing usable. It never raises."""
        if not self.has(role):
            return None
        prompt, chain = self._prepared(prompt, shape), self._usable(role)
        later_in_turn = self._usable("large") if role == "small" else []
        for position, model in enumerate(chain, start=1):
            others_wait = position < len(chain) or any(other not in chain for other in later_in_turn)
            until = time.monotonic() + self._left() * (_SHARE if others_wait else 1)
            if (answer := await self._ask_one(model, f"model.{purpose}", prompt, shape, until)) is not None:
                return answer
        return None

    def _left(self) -> float:
        return self._deadline - time.monotonic()

    def _usable(self, role: Role) -> list[Model]:
        return [model for model in self._models.chain(role) if model not in self._stalled]

    def _prepared(self, prompt: Prompt, shape: type[BaseModel]) -> Prompt:
        """The prompt exactly as it leaves: personal data masked, and the form of the answer spelled out."""
        messages = tuple(Said(by=said.by, text=self._masks.hide(said.text)) for said in prompt.messages)
        schema = json.dumps(schema_of(shape), ensure_ascii=False, separators=(",", ":"))
        parts = [self._masks.hide(prompt.instruction), _FORMAT.format(schema=schema)]
        if placeholders := self._masks.placeholders():
            parts.append(_PLACEHOLDERS.format(placeholders=" ".join(placeholders)))
        return Prompt(instruction="\n\n".join(parts), messages=messages, max_tokens=prompt.max_tokens)

    async def _ask_one(
        self, model: Model, name: str, prompt: Prompt, shape: type[Answer], until: float
    ) -> Answer | None:
        for step_name in (name, f"{name}.repair"):
            if (seconds := until - time.monotonic()) < _LEAST_SECONDS:
                break
            with self._recorder.step(step_name, prompt) as step:
                step.note(model=model.name, prompt=prompt)
                try:
                    completion = await _complete(model, prompt, shape, seconds)
                    step.note(output=completion.text)
                    step.output(completion.text)
                    step.tokens(completion.tokens_in, completion.tokens_out)
                    return parse(completion.text, shape, self._masks)
                except ModelFailed as failure:
                    step.fail(str(failure))
                    step.tokens(failure.tokens_in, failure.tokens_out)
                    if until - time.monotonic() < _LEAST_SECONDS:
                        self._stalled.append(model)
                    break
                except Unusable as problem:
                    step.fail(f"unusable output: {problem}")
                    prompt = _with_repair(prompt, completion.text, problem)
                except Exception as bug:
                    _log.exception("Asking %s failed unexpectedly", model.name)
                    step.fail(type(bug).__name__)
                    break
        return None


async def _complete(model: Model, prompt: Prompt, shape: type[BaseModel], seconds: float) -> Completion:
    try:
        async with asyncio.timeout(seconds + _GRACE_SECONDS):
            return await model.complete(prompt, schema_of(shape), seconds)
    except TimeoutError as error:
        raise ModelFailed(f"no answer in {seconds:.1f} s") from error


def _with_repair(prompt: Prompt, output: str, problem: Unusable) -> Prompt:
    exchange = (Said(by="assistant", text=output[:4000]), Said(by="user", text=_REPAIR.format(problem=problem)))
    return prompt.model_copy(update={"messages": prompt.messages + exchange})
