"""The router's settings and its result."""

from typing import Literal

from pydantic import Field

from core.frozen import Frozen

Tier = Literal["rule", "vector", "llm", "cache"]


class RoutingSettings(Frozen):
    """The `routing` section of `desk.yaml`."""

    min_confidence: float = Field(default=0.1, ge=0, le=1)
    """An intent that is less likely than this is not chosen, even if the text seems to be in scope."""
    ask_model_below: float = Field(default=0.6, ge=0, le=1)
    """The model is asked when neither an intent nor "out of scope" is this likely."""
    candidates: int = Field(default=5, ge=2, le=50)
    """How many of the likeliest intents the model may pick from."""
    review_below: float = Field(default=0.55, ge=0, le=1)
    """An intent whose recent mean confidence falls under this raises an alert."""


class Candidate(Frozen):
    intent: str
    chance: float


class Routing(Frozen):
    intent: str | None
    """The chosen intent, or None if the text is out of scope or the router is too unsure."""
    confidence: float
    """The chance that the best intent is right."""
    tier: Tier
    by_model: bool = False
    """Whether a model chose the intent, either now or before the result was cached."""
    candidates: tuple[Candidate, ...] = ()
    """The few likeliest intents, best first, even when `intent` is None."""
    torn: bool = False
    """Whether the first two candidates are both likely and too close to call."""
    group: str | None = None
    """The group that the text almost surely belongs to, if there is one. The candidates are then all from it."""
    out_of_scope: float = 0
    """The classifier's chance that no intent covers the text."""
    why: str = ""
    """The reason to show in the trace, such as the pattern that matched or the nearest example."""
