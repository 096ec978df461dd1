"""Builds the prompt that is sent: untrusted text is fenced and masked, and the least important parts are left out to
stay under the cap.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from core.llm.model import ChatMessage, Prompt
from core.llm.parsing import schema_of
from core.llm.prompt_parts import ESSENTIAL, PromptBlock, PromptParts
from core.llm.tokens import shortened, tokens_in
from core.text.masking import Masks

_TAG_OPENING = re.compile(r"[<＜﹤](?![\s=]{0,3}[0-9$¥￥])")  # The `<` in "weight < 5 kg" does not open a tag.

_LEAST_WHEN_CUT = 30

_FORMAT = "Reply with one JSON object and nothing else. Its JSON Schema:\n{schema}"
_PLACEHOLDERS = "\n\nThese stand for real values. Where you need one, copy it exactly: {}"
_PER_MESSAGE = 5
"""The tokens that a chat template adds to each message."""


def fence(label: str, text: str) -> str:
    """Wraps untrusted text in `<label>` tags, and escapes it so that it can neither close nor imitate them."""
    return f"<{label}>\n{_TAG_OPENING.sub('‹', text)}\n</{label}>"


class PromptTooLarge(Exception):
    """Even the essential blocks don't fit."""


@dataclass(frozen=True)
class FittedBlocks:
    text: str
    shortened: tuple[str, ...]
    left_out: tuple[str, ...]
    """The labels of the blocks that were left out, for the trace."""


def fit_blocks(blocks: Sequence[PromptBlock], room: int) -> FittedBlocks:
    """Fits blocks into `room` tokens: the essential ones, then the rest by importance. They keep their given order."""
    given = {place: block for place, block in enumerate(blocks) if block.text.strip()}
    shown = _essentials({place: block for place, block in given.items() if block.importance == ESSENTIAL}, room)
    room -= sum(_size(given[place], text) for place, text in shown.items())
    for place in sorted(given.keys() - shown.keys(), key=lambda place: (-given[place].importance, place)):
        for text in filter(None, (given[place].text, given[place].shorter)):
            if (size := _size(given[place], text)) <= room:
                shown[place], room = text, room - size
                break
    return FittedBlocks(
        "\n\n".join(fence(given[place].label, shown[place]) for place in sorted(shown)),
        shortened=tuple(given[place].label for place, text in shown.items() if text != given[place].text),
        left_out=tuple(block.label for place, block in given.items() if place not in shown),
    )


def _essentials(blocks: dict[int, PromptBlock], room: int) -> dict[int, str]:
    """Shrinks the essential blocks to fit, largest first. It tries their shorter forms before it cuts any text."""
    shown = {place: block.text for place, block in blocks.items()}

    def excess() -> int:
        return sum(_size(blocks[place], text) for place, text in shown.items()) - room

    def largest_first() -> list[int]:
        return sorted(shown, key=lambda place: -tokens_in(shown[place]))

    if excess() <= 0:
        return shown
    for place in largest_first():
        if blocks[place].shorter and excess() > 0:
            shown[place] = blocks[place].shorter
    while (over := excess()) > 0:
        cuttable = [place for place in largest_first() if blocks[place].may_cut]
        if not cuttable or (size := tokens_in(shown[cuttable[0]])) <= _LEAST_WHEN_CUT:
            raise PromptTooLarge(f"what it must hold is {over} tokens over the cap")
        shown[cuttable[0]] = shortened(shown[cuttable[0]], max(size - over, size // 2, _LEAST_WHEN_CUT))
    return shown


def _size(block: PromptBlock, text: str) -> int:
    return tokens_in(fence(block.label, text)) + 1


def assemble_prompt(
    prompt_parts: PromptParts,
    shape: type[BaseModel],
    masks: Masks,
    cap: int,
    extra_messages: Sequence[ChatMessage] = (),
) -> tuple[Prompt, FittedBlocks]:
    """Builds a prompt of at most `cap` tokens, or raises `PromptTooLarge`.

    It masks personal data, spells out the answer's schema, and puts the messages in `extra_messages` last.
    """
    schema = json.dumps(schema_of(shape), ensure_ascii=False, separators=(",", ":"))
    instruction = f"{masks.hide(prompt_parts.instruction)}\n\n{_FORMAT.format(schema=schema)}"
    blocks = [
        replace(block, text=masks.hide(block.text), shorter=masks.hide(block.shorter)) for block in prompt_parts.blocks
    ]

    def around(text: str, placeholders: Sequence[str]) -> Prompt:
        note = _PLACEHOLDERS.format(" ".join(placeholders)) if placeholders else ""
        messages = (ChatMessage(by="user", text=text + note, picture=prompt_parts.picture), *extra_messages)
        return Prompt(instruction=instruction, messages=messages, max_tokens=prompt_parts.max_tokens)

    def held_in(text: str) -> list[str]:
        return [each for each in masks.placeholders() if each in text or each in instruction]

    everything = "".join(block.text + block.shorter for block in blocks)
    fitted = fit_blocks(blocks, cap - prompt_size(around("", held_in(everything))))
    return around(fitted.text, held_in(fitted.text)), fitted


def prompt_size(prompt: Prompt) -> int:
    texts = (prompt.instruction, *(said.text for said in prompt.messages))
    return sum(tokens_in(text) + _PER_MESSAGE for text in texts)
