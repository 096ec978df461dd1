"""The router. It tries the rules first, and the classifier if they are unsure."""

import math
from collections.abc import Mapping

from cachetools import LRUCache

from core.base.labels import Tier
from core.routing.classifier.classifier import Classifier, Prediction
from core.routing.confidence_watch import ConfidenceMonitor
from core.routing.intents import Intent
from core.routing.result import Chances, RouteResult, RoutingSettings, choose_intent
from core.routing.rules import Rules, Score, leading_scores
from core.text.folding import TextFolder

_SURE_RULE = 0.8
_CACHE_SIZE = 5000
_VETO = 5
"""A score of -1 divides an intent's odds by e to this power."""


class Router:
    def __init__(
        self,
        intents: Mapping[str, Intent],
        settings: RoutingSettings,
        fold: TextFolder,
        rules: Rules,
        classifier: Classifier | None,
    ) -> None:
        self._intents, self._settings, self._fold = intents, settings, fold
        self._rules, self._classifier = rules, classifier
        self._seen: LRUCache[str, RouteResult] = LRUCache(_CACHE_SIZE)
        self.watch = ConfidenceMonitor(settings.review_below)

    async def route(self, text: str) -> RouteResult:
        """Routes a text as the customer wrote it."""
        folded = self._fold(text)
        if not folded:
            return RouteResult(intent=None, confidence=0, tier="rule", out_of_scope=1, why="there is no text")
        if seen := self._seen.get(folded):
            return seen.model_copy(update={"tier": "cache", "why": f"{seen.tier}: {seen.why}"})
        routing, cacheable = await self._route(folded)
        if cacheable:
            self._seen[folded] = routing
        return routing

    async def ranking(self, text: str) -> list[str]:
        """Returns every intent that has examples or a matching rule, the likeliest first."""
        folded = self._fold(text)
        chances = (await self._classifier.predict(folded)).chances if self._classifier and folded else {}
        ruled = [score.intent for score in self._rules.scores(folded) if score.points > 0]
        return list(dict.fromkeys([*ruled, *sorted(filter(None, chances), key=lambda name: -chances[name])]))

    def forget(self) -> None:
        """Empties the cache of results."""
        self._seen.clear()

    async def _route(self, folded: str) -> tuple[RouteResult, bool]:
        """Returns the result of the rules and the classifier, and whether it may be cached."""
        scores = self._rules.scores(folded)
        claimed = leading_scores(scores)
        if claimed and self._rules_decide(claimed):
            chances: Chances = {claim.intent: self._rules.confidence(claim) / len(claimed) for claim in claimed}
            return self._decide(chances, "rule", "; ".join(", ".join(claim.matched) for claim in claimed)), True
        if not self._classifier:
            return self._decide({}, "rule", "no rule matched, and there are no examples"), True
        prediction = await self._classifier.predict(folded)
        why = f"nearest example: {prediction.nearest}" if prediction.nearest else "no example is spelt like it"
        return self._decide(_after_vetoes(prediction, scores), "vector", why), not prediction.degraded

    def _rules_decide(self, claimed: list[Score]) -> bool:
        """Returns whether the rules decide. A weak or tied match goes to the classifier, if it knows those intents."""
        trained = self._classifier.labels if self._classifier else ()
        if any(claim.intent not in trained for claim in claimed):
            return True
        return len(claimed) == 1 and self._rules.confidence(claimed[0]) >= _SURE_RULE

    def _decide(self, chances: Chances, tier: Tier, why: str) -> RouteResult:
        return choose_intent(chances, self._intents, self._settings, tier, why)


def _after_vetoes(prediction: Prediction, scores: list[Score]) -> Chances:
    """Returns the classifier's probabilities, lowered for each intent whose keyword score is negative."""
    chances = dict(prediction.chances)
    for score in scores:
        if score.points < 0 and score.intent in chances:
            chances[score.intent] *= math.exp(_VETO * max(score.points, -10))
    total = sum(chances.values())
    return {name: chance / total for name, chance in chances.items()}
