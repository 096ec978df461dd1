"""The first tier: patterns and weighted keywords."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from core.routing.intents import Example, Intent
from core.text.folding import TextFolder, any_of
from core.text.patterns import compile_pattern

_ENOUGH = 1.0
"""The score at which an intent matches. It is also the weight of a matching pattern."""
_LEAD = 0.5
_TRUST = 0.95
_TRUST_WEIGHT = 5
"""The prior for a rule's confidence: it counts as being right `_TRUST` of the time on this many examples."""


@dataclass(frozen=True)
class Score:
    intent: str
    points: float
    matched: tuple[str, ...]


class Rules:
    """Scores folded texts. A rule's confidence is how often it is right on the desk's labelled texts."""

    def __init__(self, intents: Mapping[str, Intent], fold: TextFolder, labelled: Iterable[Example] = ()) -> None:
        self._patterns = [
            (name, source, compile_pattern(source, fold))
            for name, intent in intents.items()
            for source in intent.patterns
        ]
        self._keywords = [
            (name, word, re.compile(any_of([word])), weight)
            for name, intent in intents.items()
            for word, weight in {fold(word): weight for word, weight in intent.keywords.items()}.items()
        ]
        self._fired: Counter[tuple[str, str]] = Counter()
        self._right: Counter[tuple[str, str]] = Counter()
        for example in labelled if self._patterns or self._keywords else ():
            if len(leaders := leading_scores(self.scores(fold(example.text)))) == 1:
                self._fired[_rule(leaders[0])] += 1
                self._right[_rule(leaders[0])] += leaders[0].intent == example.intent

    def scores(self, folded: str) -> list[Score]:
        """Returns the score of each intent that has a matching pattern or keyword, best first."""
        found: dict[str, dict[str, float]] = {}
        for name, source, pattern in self._patterns:
            if name not in found and pattern.search(folded):
                found[name] = {f"pattern {source}": _ENOUGH}
        for name, word, pattern, weight in self._keywords:
            if word in folded and pattern.search(folded):
                found.setdefault(name, {})[f"keyword {word} ({weight:+g})"] = weight
        scores = (Score(name, round(sum(parts.values()), 6), tuple(parts)) for name, parts in found.items())
        return sorted(scores, key=lambda score: -score.points)

    def confidence(self, score: Score) -> float:
        return (self._right[_rule(score)] + _TRUST * _TRUST_WEIGHT) / (self._fired[_rule(score)] + _TRUST_WEIGHT)


def leading_scores(scores: list[Score]) -> list[Score]:
    """Returns the intents that score enough and that no other clearly beats."""
    return [score for score in scores if score.points >= _ENOUGH and scores[0].points - score.points < _LEAD - 1e-6]


def _rule(score: Score) -> tuple[str, str]:
    return score.intent, score.matched[0]
