"""Whether a passage answers a question, and not merely shares its topic."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from core.answers.knowledge import Passage
from core.answers.lexicon import Asked, Held, Lexicon

_SHORTEST_TYPO = 4


@dataclass(frozen=True)
class Support:
    """How a passage meets each part of a question."""

    shared: frozenset[str]
    """Words and places that it has too."""
    headed: frozenset[str]
    """Those of them that its own heading says."""
    familiar: frozenset[str]
    """Words that only the examples of its intents have."""
    strange: frozenset[str]
    """Words asked about that neither has."""
    ruled_out: frozenset[str]
    """Strange words that the desk knows only from out-of-scope examples, and places other than the passage's."""
    lacks: frozenset[str]
    """The kinds of thing asked for that it doesn't give."""

    @property
    def coverage(self) -> float:
        known = len(self.shared) + len(self.familiar)
        return known / (known + len(self.strange)) if self.strange else 1.0


def whole(passage: Passage) -> str:
    return "\n".join([passage.headings[-1] if passage.headings else passage.title, passage.text])


def weigh(lexicon: Lexicon, asked: Asked, passage: Passage, intents: Collection[str]) -> Support:
    """`intents` are those whose scope takes in the passage."""
    held = lexicon.held(whole(passage))
    heading = lexicon.held(passage.headings[-1] if passage.headings else passage.title)
    above = lexicon.held("\n".join([passage.title, *passage.headings]))
    shared = {word for word in asked.words if lexicon.implies(held, word) or _is_typo(lexicon, word, held)}
    familiar = {word for word in asked.words - shared if above.says(word) or lexicon.intents_with(word) & {*intents}}
    strange = asked.focus - shared - familiar
    covered, elsewhere = _mentions(asked, held)
    return Support(
        shared=frozenset(shared | covered),
        headed=frozenset(word for word in shared if heading.says(word)),
        familiar=frozenset(familiar),
        strange=strange,
        ruled_out=frozenset({word for word in strange if lexicon.intents_with(word) == {None}} | elsewhere),
        lacks=frozenset() if _refuses(lexicon, asked, held) else asked.kinds - held.kinds,
    )


def _refuses(lexicon: Lexicon, asked: Asked, held: Held) -> bool:
    """ "We ship to no other country" answers "how much to Japan?", though it gives no price."""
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
    return bool(get_close_matches(word, [own for own in held.words if own[0] == word[0]], n=1, cutoff=0.8))
