"""Whether a passage answers a question, and not merely shares its topic."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from core.answers.knowledge import Passage
from core.answers.lexicon import Asked, Held, Lexicon

_SHORTEST_TYPO = 4
_LONG_STEM = 6
EVERYDAY_KINDS = {"price", "duration"}
"""Asked about anything, and given by most passages."""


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


def heft(word: str) -> float:
    return 1 if len(word) > 1 else 0.5


def whole(passage: Passage) -> str:
    return "\n".join([passage.headings[-1] if passage.headings else passage.title, passage.text])


def weigh(lexicon: Lexicon, asked: Asked, passage: Passage, intents: Collection[str]) -> Support:
    """`intents` are those whose scope takes in the passage."""
    held = lexicon.held(whole(passage))
    heading = lexicon.held(passage.headings[-1] if passage.headings else passage.title)
    above = lexicon.held("\n".join([passage.title, *passage.headings]))
    shared = {word for word in asked.words if lexicon.implies(held, word) or _is_typo(lexicon, word, held)}
    familiar = {word for word in asked.words - shared if above.says(word) or lexicon.intents_with(word) & {*intents}}
    if refuses := _refuses(lexicon, asked, held):
        familiar |= {word for word in asked.words - shared if not lexicon.is_new(word)}
    strange = frozenset(filter(lexicon.doubt, asked.focus - shared - familiar))
    outside = {word for word in strange if len(word) > 1 and lexicon.intents_with(word) == {None}}
    covered, elsewhere = _mentions(asked, held)
    known = sum(map(heft, shared | familiar)) + len(covered) / 2 + bool(asked.kinds & held.kinds and shared)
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


def _refuses(lexicon: Lexicon, asked: Asked, held: Held) -> bool:
    """A passage that ships to no other country answers "how much to Japan?", though it gives no price."""
    beyond = any(mention.catch_all and held.covers(mention) for mention in asked.mentions)
    return beyond and bool(lexicon.cues.excluding.search(held.folded))


def _mentions(asked: Asked, held: Held) -> tuple[set[str], set[str]]:
    """The question's places that the text covers; and if it covers none but names others, the question's."""
    covered = {mention.word for mention in asked.mentions if held.covers(mention)}
    sorts = {mention.sort for mention in held.mentions}
    return covered, set() if covered else {mention.word for mention in asked.mentions if mention.sort in sorts}


def _is_typo(lexicon: Lexicon, word: str, held: Held) -> bool:
    if len(word) < _SHORTEST_TYPO or not word.isascii() or lexicon.intents_with(word):
        return False
    alike = [own for own in held.words if own[0] == word[0] and len(own) >= _SHORTEST_TYPO]
    badly_stemmed = any(len(own) >= _LONG_STEM and word.startswith(own) for own in alike)
    return badly_stemmed or bool(get_close_matches(word, alike, n=1, cutoff=0.8))
