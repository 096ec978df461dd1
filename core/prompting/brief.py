"""All that a caller would like a model to know. What fits under the cap becomes the prompt."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

ESSENTIAL, HIGH, MEDIUM, LOW = math.inf, 3.0, 2.0, 1.0


@dataclass(frozen=True)
class Block:
    """Untrusted text, shown fenced between `<label>` tags. An empty one is left out."""

    label: str
    text: str
    importance: float = ESSENTIAL
    """Any number. Among equals, the earlier block wins."""
    shorter: str = ""
    """Shown in its place when there is no room for all of it."""
    may_cut: bool = False
    """Whether an essential block may lose its middle. Evidence may not: half of a rule is another rule."""


@dataclass(frozen=True)
class Brief:
    instruction: str
    """The desk's own words, the same from call to call, so that providers can cache them."""
    blocks: Sequence[Block]
    """In the order shown. What changes least goes first, for the same reason."""
    max_tokens: int = 600
    """Of the answer."""
    is_step: bool = False
    """One step of a chain gets the smaller cap."""


def customer_said(text: str, label: str = "customer") -> Block:
    return Block(label, text, may_cut=True)
