"""Chooses an intent from the probabilities."""

from collections.abc import Mapping

from core.routing.intents import Intent
from core.routing.routing import Candidate, Routing, RoutingSettings, Tier

Chances = Mapping[str | None, float]

_SURE_OF_GROUP = 0.8
_TORN_RATIO = 0.6
_TORN_TOGETHER = 0.6


def decide(chances: Chances, intents: Mapping[str, Intent], settings: RoutingSettings, tier: Tier, why: str) -> Routing:
    """Returns the result. If one group has nearly all the probability, its best intent wins, however low it scores."""
    ranked = sorted(((name, chance) for name, chance in chances.items() if name), key=lambda pair: -pair[1])
    group = _sure_group(ranked, intents)
    likeliest = [(name, chance) for name, chance in ranked if not group or intents[name].group == group]
    candidates = tuple(Candidate(intent=name, chance=chance) for name, chance in likeliest[: settings.candidates])
    best, second = (*(candidate.chance for candidate in candidates), 0.0, 0.0)[:2]
    outside = chances.get(None, 0.0)
    accepted = group or (candidates and best >= settings.min_confidence and outside < 0.5)
    return Routing(
        intent=candidates[0].intent if accepted else None,
        confidence=best,
        tier=tier,
        candidates=candidates,
        torn=second >= _TORN_RATIO * best and best + second >= _TORN_TOGETHER,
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
