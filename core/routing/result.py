"""The router's settings and its result, and how a result is worked out from the chance of each intent."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from core.base.labels import Tier
from core.base.schema import Frozen
from core.routing.intents import Intent

_SURE_OF_GROUP = 0.8
_AMBIGUOUS_RATIO = 0.6
_AMBIGUOUS_SUM = 0.6


class RoutingSettings(Frozen):
    """The `routing` section of `desk.yaml`."""

    min_confidence: float = Field(default=0.1, ge=0, le=1)
    """An intent that is less likely than this is not chosen, even if the text seems to be in scope."""
    act_from: float = Field(default=0.7, ge=0, le=1)
    """With no model, an intent is acted on from this chance up. Below it, the customer is offered choices."""
    ask_model: Literal["always", "unsure", "never"] = "unsure"
    """When a model reads a free text."""
    ask_model_below: float = Field(default=0.95, ge=0, le=1)
    """With `ask_model: unsure`, a short first request whose intent is at least this likely needs no model."""
    model_role: Literal["small", "large"] = "small"
    candidates: int = Field(default=8, ge=2, le=50)
    """How many of the likeliest intents are kept, to offer to the customer or to show to the model."""
    review_below: float = Field(default=0.55, ge=0, le=1)
    """An intent whose recent mean confidence falls under this raises an alert."""


class Candidate(Frozen):
    intent: str
    chance: float


class RouteResult(Frozen):
    intent: str | None
    """The chosen intent, or None if the text is out of scope or the router is too unsure."""
    confidence: float
    """The chance that the best intent is right."""
    tier: Tier
    by_model: bool = False
    """Whether a model chose the intent."""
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


Chances = Mapping[str | None, float]


def choose_intent(
    chances: Chances, intents: Mapping[str, Intent], settings: RoutingSettings, tier: Tier, why: str
) -> RouteResult:
    """Returns the result. If one group has nearly all the probability, its best intent wins, however low it scores."""
    ranked = sorted(((name, chance) for name, chance in chances.items() if name), key=lambda pair: -pair[1])
    group = _sure_group(ranked, intents)
    likeliest = [(name, chance) for name, chance in ranked if not group or intents[name].group == group]
    candidates = tuple(Candidate(intent=name, chance=chance) for name, chance in likeliest[: settings.candidates])
    best, second = (*(candidate.chance for candidate in candidates), 0.0, 0.0)[:2]
    outside = chances.get(None, 0.0)
    accepted = group or (candidates and best >= settings.min_confidence and outside < 0.5)
    return RouteResult(
        intent=candidates[0].intent if accepted else None,
        confidence=best,
        tier=tier,
        candidates=candidates,
        torn=second >= _AMBIGUOUS_RATIO * best and best + second >= _AMBIGUOUS_SUM,
        group=group,
        out_of_scope=outside,
        why=why,
    )


def _sure_group(ranked: list[tuple[str, float]], intents: Mapping[str, Intent]) -> str | None:
    totals: dict[str, float] = {}
    for name, chance in ranked:
        if group := intents[name].group:
            totals[group] = totals.get(group, 0) + chance
    return next((group for group, total in totals.items() if total >= _SURE_OF_GROUP), None)
