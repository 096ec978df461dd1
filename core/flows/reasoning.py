"""Records a run's conclusions, their evidence, and the forks at which it could have chosen differently."""

from dataclasses import dataclass, field
from statistics import fmean

from pydantic import JsonValue

from core.base.schema import Frozen

LEAST_CONFIDENCE = 0.4


class Reasoning(Frozen):
    conclusion: JsonValue
    evidence: dict[str, JsonValue]
    """Maps each reference to a tool's result, a passage or the customer's words to the value found there."""
    confidence: float
    alternatives: tuple[JsonValue, ...] = ()
    unverified: tuple[str, ...] = ()

    @property
    def has_evidence(self) -> bool:
        return bool(self.evidence) and all(found not in (None, "", [], {}) for found in self.evidence.values())


@dataclass(frozen=True)
class Fork:
    key: str
    taken: int
    ways: int
    ask: str
    """The value to ask the customer for if backtracking finds no clear result."""
    is_reading: bool
    """Whether the alternatives are readings of the customer's words, rather than things to offer them."""


@dataclass
class FlowPath:
    """One path through a flow. `choices` gives the alternative to take at each fork, and the default is the first."""

    choices: dict[str, int] = field(default_factory=dict)
    forks: list[Fork] = field(default_factory=list)
    confidences: list[float] = field(default_factory=list)
    checks: list[bool] = field(default_factory=list)
    is_sound: bool = True

    def fork(self, key: str, ways: int, ask: str, *, is_reading: bool) -> int:
        taken = min(self.choices.get(key, 0), ways - 1)
        if self.is_sound:
            self.forks.append(Fork(key, taken, ways, ask, is_reading))
        return taken

    def conclude(self, reasoning: Reasoning) -> None:
        self.confidences.append(reasoning.confidence)
        self.checks.append(reasoning.has_evidence)
        self.is_sound &= reasoning.has_evidence and reasoning.confidence >= LEAST_CONFIDENCE

    @property
    def score(self) -> float:
        return fmean(self.confidences or [1]) * fmean(self.checks or [1])

    def next_alternative(self) -> "FlowPath | None":
        """Returns the path that takes the next alternative at the last fork that still has one."""
        for index, fork in reversed(list(enumerate(self.forks))):
            if fork.taken + 1 < fork.ways:
                earlier = {other.key: other.taken for other in self.forks[:index]}
                return FlowPath(earlier | {fork.key: fork.taken + 1})
        return None
