"""The client through which a turn calls language models."""

import asyncio
import logging
import time

from pydantic import BaseModel

from core.llm.model import ChatMessage, Completion, Model, ModelFailed, Models, Prompt, Role
from core.llm.parsing import AnswerT, UnusableOutput, parse_output, schema_of
from core.llm.prices import Usage
from core.llm.prompt_builder import PromptTooLarge, assemble_prompt, prompt_size
from core.llm.prompt_parts import PromptParts
from core.llm.tokens import shortened, tokens_in
from core.text.masking import Masks
from core.tracing.recorder import OpenStep, Recorder

_log = logging.getLogger(__name__)

_REPAIR = "That reply can't be used: {problem}. Send the corrected JSON object and nothing else."
_QUOTED_IN_REPAIR = 200

_SHARE = 0.6
"""The share of the remaining time that a model gets when another model may be needed after it."""
_LEAST_SECONDS = 0.05
_GRACE_SECONDS = 0.05
"""Extra time that lets a model report its own timeout before it is cancelled."""


class _BudgetSpent(Exception):
    """The call was not made, so it says nothing about the model."""


class LlmClient:
    """Makes and traces one turn's model calls, which share a time limit of `seconds`."""

    def __init__(self, models: Models, recorder: Recorder, seconds: float) -> None:
        self._models, self._recorder = models, recorder
        self._deadline = time.monotonic() + seconds
        self._masks = Masks()
        self._stalled: list[Model] = []

    def has(self, role: Role) -> bool:
        """Returns whether a model is available for the role and there is time left to call it."""
        return bool(self._usable(role)) and self.seconds_left >= _LEAST_SECONDS

    async def ask(self, role: Role, purpose: str, prompt_parts: PromptParts, shape: type[AnswerT]) -> AnswerT | None:
        """Returns a validated answer, or None if no model gave a usable one within the limits. It never raises."""
        if not self.has(role):
            return None
        chain = self._usable(role)
        later_in_turn = self._usable("large") if role == "small" else []
        for position, model in enumerate(chain, start=1):
            others_wait = position < len(chain) or any(other not in chain for other in later_in_turn)
            until = time.monotonic() + self.seconds_left * (_SHARE if others_wait else 1)
            answer, fault = await self._ask_one(model, purpose, prompt_parts, shape, until)
            await self._tell_watch(model, purpose, answer is not None, fault)
            if answer is not None:
                return answer
        return None

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def _usable(self, role: Role) -> list[Model]:
        if self._models.meter and self._models.meter.is_spent:
            return []
        return [model for model in self._models.chain(role) if model not in self._stalled]

    async def _ask_one(
        self, model: Model, purpose: str, prompt_parts: PromptParts, shape: type[AnswerT], until: float
    ) -> tuple[AnswerT | None, str]:
        """Returns the answer, or else the model's fault, which is empty if the model was never asked."""
        cap = self._models.caps.cap(is_step=prompt_parts.is_step)
        extra_messages: tuple[ChatMessage, ...] = ()
        fault = ""
        for name in (f"model.{purpose}", f"model.{purpose}.repair"):
            if until - time.monotonic() < _LEAST_SECONDS:
                break
            with self._recorder.step(
                name, (prompt_parts.instruction, [block.text for block in prompt_parts.blocks])
            ) as step:
                step.note(model=model.name)
                try:
                    prompt, fitted = assemble_prompt(prompt_parts, shape, self._masks, cap, extra_messages)
                    step.note(size=prompt_size(prompt), shortened=fitted.shortened, left_out=fitted.left_out)
                    output = await self._call(model, purpose, prompt, shape, until, step)
                    return parse_output(output, shape, self._masks), ""
                except PromptTooLarge as problem:
                    step.fail(f"not sent: {problem} of {cap}")
                    break
                except _BudgetSpent:
                    step.fail("not sent: the day's budget is spent")
                    break
                except ModelFailed as failure:
                    step.fail(fault := str(failure))
                    if until - time.monotonic() < _LEAST_SECONDS:
                        self._stalled.append(model)
                    break
                except UnusableOutput as problem:
                    step.fail(fault := f"unusable output: {problem}")
                    extra_messages = _repair_messages(output, problem)
                except Exception as bug:
                    _log.exception("Asking %s failed unexpectedly", model.name)
                    step.fail(fault := type(bug).__name__)
                    break
        return None, fault

    async def _tell_watch(self, model: Model, purpose: str, answered: bool, fault: str) -> None:
        watch = self._models.watch
        if watch and answered:
            watch.answered(model.name, purpose)
        elif watch and fault:
            try:
                await watch.failed(model.name, purpose, fault, self._recorder.trace_id)
            except Exception:
                _log.exception("The alert about %s was not stored", model.name)

    async def _call(
        self, model: Model, purpose: str, prompt: Prompt, shape: type[BaseModel], until: float, step: OpenStep
    ) -> str:
        meter, trace_id = self._models.meter, self._recorder.trace_id

        async def book(reported: Usage, output: str) -> None:
            """Records the call's usage, which is estimated if the server reports none."""
            size = prompt_size(prompt)
            usage = reported if reported.tokens_in else Usage(tokens_in=size, tokens_out=tokens_in(output))
            step.tokens(usage.tokens_in, usage.tokens_out, cost=meter.cost(model.name, usage) if meter else 0)
            if meter:
                await meter.book(model.name, purpose, usage, size, trace_id)

        if meter and not await meter.admits(trace_id):
            raise _BudgetSpent
        step.note(prompt=prompt)
        try:
            completion = await _complete(model, prompt, shape, until - time.monotonic())
        except ModelFailed as failure:
            if failure.usage:
                await book(failure.usage, "")
            raise
        step.note(output=completion.text)
        step.output(completion.text)
        await book(completion.usage, completion.text)
        return completion.text


async def _complete(model: Model, prompt: Prompt, shape: type[BaseModel], seconds: float) -> Completion:
    try:
        async with asyncio.timeout(seconds + _GRACE_SECONDS):
            return await model.complete(prompt, schema_of(shape), seconds)
    except TimeoutError as error:
        raise ModelFailed(f"no answer in {seconds:.1f} s") from error


def _repair_messages(output: str, problem: UnusableOutput) -> tuple[ChatMessage, ...]:
    written = ChatMessage(by="assistant", text=shortened(output, _QUOTED_IN_REPAIR))
    return written, ChatMessage(by="user", text=_REPAIR.format(problem=problem))
