"""The parts that a caller offers for a prompt. Those that fit under the token cap are sent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

ESSENTIAL, HIGH, MEDIUM, LOW = math.inf, 3.0, 2.0, 1.0


@dataclass(frozen=True)
class PromptBlock:
    """Untrusted text, shown fenced between `<label>` tags. An empty one is left out."""

    label: str
    text: str
    importance: float = ESSENTIAL
    """More important blocks are kept first. Of two equally important blocks, the earlier one is preferred."""
    shorter: str = ""
    """A shorter text to show when there is no room for the full one."""
    may_cut: bool = False
    """Whether the middle of an essential block may be cut. Evidence must not be cut, as that can change its meaning."""


@dataclass(frozen=True)
class PromptParts:
    instruction: str
    """The desk's own instruction. It is the same from call to call, so that providers can cache it."""
    blocks: Sequence[PromptBlock]
    """The blocks in the order shown. Put those that change least first, so that providers can cache them."""
    max_tokens: int = 600
    """The most tokens that the answer may have."""
    is_step: bool = False
    """Whether the prompt is one step of a chain, which has a smaller cap."""
    picture: str = ""
    """A JPEG in base64, to show with the blocks."""


def customer_block(text: str, label: str = "customer") -> PromptBlock:
    return PromptBlock(label, text, may_cut=True)
