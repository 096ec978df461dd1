"""Assembles the parts of a prompt into the exact prompt that is sent."""

import json
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel

from core.models.model import Prompt, Said
from core.models.parsing import schema_of
from core.prompting.brief import Brief
from core.prompting.fitting import Fitted, fit
from core.prompting.tokens import tokens_in
from core.text.masking import Masks

_FORMAT = "Reply with one JSON object and nothing else. Its JSON Schema:\n{schema}"
_PLACEHOLDERS = "\n\nThese stand for real values. Where you need one, copy it exactly: {}"
_PER_MESSAGE = 5
"""The tokens that a chat template adds to each message."""


def assemble(
    brief: Brief, shape: type[BaseModel], masks: Masks, cap: int, sequel: Sequence[Said] = ()
) -> tuple[Prompt, Fitted]:
    """Builds a prompt of at most `cap` tokens, or raises `PromptTooLarge`.

    It masks personal data, spells out the answer's schema, and puts the messages in `sequel` last.
    """
    schema = json.dumps(schema_of(shape), ensure_ascii=False, separators=(",", ":"))
    instruction = f"{masks.hide(brief.instruction)}\n\n{_FORMAT.format(schema=schema)}"
    blocks = [replace(block, text=masks.hide(block.text), shorter=masks.hide(block.shorter)) for block in brief.blocks]

    def around(text: str, placeholders: Sequence[str]) -> Prompt:
        note = _PLACEHOLDERS.format(" ".join(placeholders)) if placeholders else ""
        messages = (Said(by="user", text=text + note), *sequel)
        return Prompt(instruction=instruction, messages=messages, max_tokens=brief.max_tokens)

    def held_in(text: str) -> list[str]:
        return [each for each in masks.placeholders() if each in text or each in instruction]

    everything = "".join(block.text + block.shorter for block in blocks)
    fitted = fit(blocks, cap - size_of(around("", held_in(everything))))
    return around(fitted.text, held_in(fitted.text)), fitted


def size_of(prompt: Prompt) -> int:
    texts = (prompt.instruction, *(said.text for said in prompt.messages))
    return sum(tokens_in(text) + _PER_MESSAGE for text in texts)
