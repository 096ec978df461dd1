"""The router's verdict."""

from typing import Literal

from core.frozen import Frozen

Tier = Literal["rule", "vector", "llm", "cache"]


class RoutingSettings(Frozen):
    """The `routing` section of `desk.yaml`."""


class Candidate(Frozen):
    intent: str
    chance: float


class Routing(Frozen):
    intent: str | None
    """None when out of scope, or too unsure."""
    confidence: float
    """The chance that the best intent is right."""
    tier: Tier
    candidates: tuple[Candidate, ...] = ()
    """The few likeliest intents, best first, even when `intent` is None."""
    torn: bool = False
    """The first two candidates are both likely and too close to call."""
    why: str = ""
    """For the trace: the pattern that matched, the nearest example."""
