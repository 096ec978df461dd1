"""The verdict on one passage. The surer the router is of it, the more unexplained words a question may have."""

from dataclasses import dataclass

from core.answers.lexicon import Asked
from core.answers.support import Support, heft

SURE = 0.85
WORTH_A_LOOK = 0.1
RESTATED = 0.7
_LIKELY = 0.4
_HARDLY_OUTSIDE = 0.22
_PROBABLY_OUTSIDE = 0.6
_NEAR_THE_BEST = 0.6
_STAYING = 3.2
"""More than the search and the router can give together, since neither knows what was said before."""


@dataclass(frozen=True)
class Standing:
    """What speaks for a passage, besides its words."""

    relevance: float
    """Its search score, as a share of the first hit's."""
    found: bool
    """It is the first hit, and the search is sure of it."""
    crowded: bool
    """The desk has so many passages that some are bound to share words with any question."""
    scoped: bool
    """Some intent's scope takes it in."""
    routed: bool
    """The scope of the router's verdict does."""
    chance: float
    """The router's, for all the intents whose scope does."""
    out_of_scope: float
    continues: bool
    """It answered the last question, and this one goes on from there."""
    nearby: bool
    """The question is a follow-up, and this is from the page that answered the last one."""
    restated: float
    """For an entry under `faq/`: how near the question is to the nearest of its wordings."""
    foreign: bool
    """It is in another language, so its words can't be compared with the question's."""


def points(asked: Asked, support: Support, standing: Standing) -> float:
    said = len(asked.words) + len(asked.mentions) or 1
    words = len(support.shared) + len(support.covered) + len(support.headed) / 2 - len(support.strange)
    fit = 1 if standing.foreign else words / said
    return standing.relevance + fit + (_STAYING if standing.continues else 2 * standing.chance)


def objection(asked: Asked, support: Support, standing: Standing) -> str | None:
    """Why the passage does not answer, if it doesn't."""
    if support.lacks:
        return f"it gives no {', '.join(sorted(support.lacks))}"
    if support.elsewhere:
        return f"it is not about {', '.join(sorted(support.elsewhere))}"
    if standing.restated >= RESTATED and support.shared:
        return None  # a person approved it, and may have done so after its subject was listed as out of scope
    if standing.foreign:
        return None if standing.routed or standing.found else "too little points to it"
    if support.coverage < _coverage_needed(support, standing):
        return f"it says nothing of {', '.join(sorted(support.strange))}"
    if standing.continues or (standing.routed and standing.chance >= (SURE if support.strange else _LIKELY)):
        return None
    if standing.out_of_scope >= _PROBABLY_OUTSIDE and (standing.scoped or not _is_named(asked, support)):
        return "the question is like the out-of-scope examples"
    return None if _is_pointed_to(asked, support, standing) else "too little points to it"


def _coverage_needed(support: Support, standing: Standing) -> float:
    """A word that is new to the desk is most often slang, while one from its out-of-scope examples is a subject."""
    trust = standing.chance if standing.routed else 0
    if support.outside:
        return 0.5 if trust >= SURE else 1
    if trust >= _LIKELY and standing.out_of_scope < _HARDLY_OUTSIDE:
        slips = sum(map(heft, support.strange))
        return 0 if slips <= (1 if trust >= SURE else 0.5) else 0.25
    if standing.found and standing.crowded:
        return 0.35
    return 0.55 if trust >= _LIKELY else 0.6


def _is_named(asked: Asked, support: Support) -> bool:
    """Whether its heading has a word of the question, and the rest of it all the others."""
    return bool(support.headed) and asked.words <= support.shared


def _is_pointed_to(asked: Asked, support: Support, standing: Standing) -> bool:
    if standing.routed or standing.found or standing.nearby:
        return bool(asked.kinds or support.shared or support.familiar or support.covered)
    if standing.crowded and standing.chance < WORTH_A_LOOK:
        return standing.relevance == 1 and _is_named(asked, support)
    clues = sum(map(heft, support.shared)) + len(support.covered) * (0.5 if asked.words else 1)
    if clues and asked.kinds:
        clues += 0.5
    if support.headed or (clues >= 1.5 and not support.strange):
        return True
    near = standing.relevance >= _NEAR_THE_BEST or standing.chance >= WORTH_A_LOOK
    return near and clues >= 1 and standing.out_of_scope < 0.5
