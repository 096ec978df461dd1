"""Decides whether a passage answers a question, or only shares its topic."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from core.answers.lexicon import Lexicon, PassageFeatures, QuestionFeatures
from core.desk.knowledge import Passage

_SHORTEST_TYPO = 4
_LONG_STEM = 6
EVERYDAY_KINDS = {"price", "duration"}
"""Asked about anything, and given by most passages."""

SURE = 0.85
MIN_INTENT_CHANCE = 0.1
RESTATED = 0.7
_LIKELY = 0.4
_HARDLY_OUTSIDE = 0.22
_PROBABLY_OUTSIDE = 0.6
_NEAR_THE_BEST = 0.6
_STAYING = 3.2
"""More than the search and the router can give together, since neither knows what was said before."""


@dataclass(frozen=True)
class Support:
    """How a passage meets each part of a question."""

    shared: frozenset[str]
    """Words that it has too."""
    headed: frozenset[str]
    """Those of them that its own heading says."""
    covered: frozenset[str]
    """Places and the like that it takes in."""
    familiar: frozenset[str]
    """Words that only the examples of its intents have."""
    strange: frozenset[str]
    """Words asked about that neither has."""
    outside: frozenset[str]
    """Strange words that the desk knows only from its out-of-scope examples."""
    elsewhere: frozenset[str]
    """The places asked about, when it is about others."""
    lacks: frozenset[str]
    """The kinds of thing asked for that it doesn't give."""
    coverage: float
    """The share of the question that is shared or familiar."""


def word_weight(word: str) -> float:
    return 1 if len(word) > 1 else 0.5


def text_with_heading(passage: Passage) -> str:
    return "\n".join([passage.headings[-1] if passage.headings else passage.title, passage.text])


def measure_support(lexicon: Lexicon, asked: QuestionFeatures, passage: Passage, intents: Collection[str]) -> Support:
    """`intents` are those whose scope takes in the passage."""
    held = lexicon.held(text_with_heading(passage))
    heading = lexicon.held(passage.headings[-1] if passage.headings else passage.title)
    above = lexicon.held("\n".join([passage.title, *passage.headings]))
    shared = {word for word in asked.words if lexicon.implies(held, word) or _is_typo(lexicon, word, held)}
    familiar = {word for word in asked.words - shared if above.says(word) or lexicon.intents_with(word) & {*intents}}
    if refuses := _refuses(lexicon, asked, held):
        familiar |= {word for word in asked.words - shared if not lexicon.is_new(word)}
    strange = frozenset(filter(lexicon.doubt, asked.focus - shared - familiar))
    outside = {word for word in strange if len(word) > 1 and lexicon.intents_with(word) == {None}}
    covered, elsewhere = _mentions(asked, held)
    known = sum(map(word_weight, shared | familiar)) + len(covered) / 2 + bool(asked.kinds & held.kinds and shared)
    doubt = sum(map(lexicon.doubt, strange))
    return Support(
        shared=frozenset(shared),
        covered=frozenset(covered),
        headed=frozenset(word for word in shared if len(word) > 1 and heading.says(word)),
        familiar=frozenset(familiar),
        strange=strange,
        outside=frozenset(outside),
        elsewhere=frozenset(elsewhere),
        coverage=known / (known + doubt) if doubt else 1,
        lacks=asked.kinds - held.kinds - (EVERYDAY_KINDS if refuses else set()),
    )


def _refuses(lexicon: Lexicon, asked: QuestionFeatures, held: PassageFeatures) -> bool:
    """A passage that ships to no other country answers "how much to Japan?", though it gives no price."""
    beyond = any(mention.catch_all and held.covers(mention) for mention in asked.mentions)
    return beyond and bool(lexicon.cues.excluding.search(held.folded))


def _mentions(asked: QuestionFeatures, held: PassageFeatures) -> tuple[set[str], set[str]]:
    """The question's places that the text covers; and if it covers none but names others, the question's."""
    covered = {mention.word for mention in asked.mentions if held.covers(mention)}
    sorts = {mention.sort for mention in held.mentions}
    return covered, set() if covered else {mention.word for mention in asked.mentions if mention.sort in sorts}


def _is_typo(lexicon: Lexicon, word: str, held: PassageFeatures) -> bool:
    if len(word) < _SHORTEST_TYPO or not word.isascii() or lexicon.intents_with(word):
        return False
    alike = [own for own in held.words if own[0] == word[0] and len(own) >= _SHORTEST_TYPO]
    badly_stemmed = any(len(own) >= _LONG_STEM and word.startswith(own) for own in alike)
    return badly_stemmed or bool(get_close_matches(word, alike, n=1, cutoff=0.8))


@dataclass(frozen=True)
class PassageSignals:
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


def passage_points(asked: QuestionFeatures, support: Support, standing: PassageSignals) -> float:
    said = len(asked.words) + len(asked.mentions) or 1
    words = len(support.shared) + len(support.covered) + len(support.headed) / 2 - len(support.strange)
    fit = 1 if standing.foreign else words / said
    return standing.relevance + fit + (_STAYING if standing.continues else 2 * standing.chance)


def rejection_reason(asked: QuestionFeatures, support: Support, standing: PassageSignals) -> str | None:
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


def _coverage_needed(support: Support, standing: PassageSignals) -> float:
    """A word that is new to the desk is most often slang, while one from its out-of-scope examples is a subject."""
    trust = standing.chance if standing.routed else 0
    if support.outside:
        return 0.5 if trust >= SURE else 1
    if trust >= _LIKELY and standing.out_of_scope < _HARDLY_OUTSIDE:
        slips = sum(map(word_weight, support.strange))
        return 0 if slips <= (1 if trust >= SURE else 0.5) else 0.25
    if standing.found and standing.crowded:
        return 0.35
    return 0.55 if trust >= _LIKELY else 0.6


def _is_named(asked: QuestionFeatures, support: Support) -> bool:
    """Whether its heading has a word of the question, and the rest of it all the others."""
    return bool(support.headed) and asked.words <= support.shared


def _is_pointed_to(asked: QuestionFeatures, support: Support, standing: PassageSignals) -> bool:
    if standing.routed or standing.found or standing.nearby:
        return bool(asked.kinds or support.shared or support.familiar or support.covered)
    if standing.crowded and standing.chance < MIN_INTENT_CHANCE:
        return standing.relevance == 1 and _is_named(asked, support)
    clues = sum(map(word_weight, support.shared)) + len(support.covered) * (0.5 if asked.words else 1)
    if clues and asked.kinds:
        clues += 0.5
    if support.headed or (clues >= 1.5 and not support.strange):
        return True
    near = standing.relevance >= _NEAR_THE_BEST or standing.chance >= MIN_INTENT_CHANCE
    return near and clues >= 1 and standing.out_of_scope < 0.5
