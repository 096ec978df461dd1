"""The stored record of a turn."""

import re
from datetime import datetime
from typing import Any

from core.base.ids import ConversationId, TraceId, UserId, looks_like_id
from core.base.labels import Outcome
from core.base.schema import Frozen
from core.text.folding import plain
from core.text.language import Language

_CANDIDATE = re.compile(
    r"(?P<label>(?:(?<![a-z])id|[编編][号號])(?: is|[\s:#=是为為*`\"'“「])*|(?<![a-z0-9]))(?P<id>[a-z0-9]{10,})"
)


class Step(Frozen):
    id: str
    name: str
    ms: float
    start_ms: float
    """When the step started, in milliseconds since the turn began."""
    parent: str | None = None
    """The ID of the step this one ran inside."""
    upstream: str | None = None
    """The name of the step that produced this step's input."""
    input_hash: str = ""
    output_hash: str = ""
    output_length: int = 0
    cached: bool = False
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float = 0
    error: str | None = None
    notes: dict[str, Any] = {}
    """The step's own details as JSON, such as candidates, passages, or a model's exact prompt and output."""


class Trace(Frozen):
    trace_id: TraceId
    conversation: ConversationId
    user: UserId
    at: datetime
    input: str
    reply: str
    language: Language
    intent: str | None
    outcome: Outcome
    ms: float
    desk_version: str
    steps: tuple[Step, ...]
    currency: str = ""

    @property
    def tokens_in(self) -> int:
        return sum(step.tokens_in for step in self.steps)

    @property
    def tokens_out(self) -> int:
        return sum(step.tokens_out for step in self.steps)

    @property
    def cost(self) -> float:
        return sum(step.cost for step in self.steps)


def trace_id_in(pasted: str) -> TraceId:
    """Returns the likeliest ID in a pasted text, the last of equals, or else the whole text."""
    found = [match for match in _CANDIDATE.finditer(plain(pasted).lower()) if any(_signs_of_id(match))]
    return TraceId(max(reversed(found), key=_signs_of_id)["id"] if found else pasted.strip().lower())


def _signs_of_id(match: re.Match[str]) -> tuple[bool, ...]:
    """The strongest sign comes first. An order number may be labelled "ID" too, and a long word may look like an ID."""
    word, is_labelled = match["id"], bool(match["label"])
    looks_right = looks_like_id(word)
    return looks_right and is_labelled, looks_right and not word.isalpha(), is_labelled, looks_right
