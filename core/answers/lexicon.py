"""Reads questions and passages with one desk's words."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock

from cachetools import LRUCache, cached

from core.answers.cues import Mention, QuestionCues
from core.answers.knowledge import Passage
from core.answers.words import chinese_words, stems
from core.desk.desk import Desk
from core.errors import Mistake
from core.routing.examples import read_examples
from core.routing.intents import Example

_log = logging.getLogger(__name__)

_CLAUSE = re.compile(r"[^,.;!?。]+\??")


@dataclass(frozen=True)
class Asked:
    """What a question is after."""

    folded: str
    words: frozenset[str]
    focus: frozenset[str]
    """The words of its asking clauses, without the story around them."""
    goods: frozenset[str]
    kinds: frozenset[str]
    mentions: frozenset[Mention]


@dataclass(frozen=True)
class Held:
    """What a passage, heading or sentence has to offer."""

    folded: str
    words: frozenset[str]
    kinds: frozenset[str]
    mentions: frozenset[Mention]

    def says(self, word: str) -> bool:
        return word in self.words or (not word.isascii() and word in self.folded)

    def covers(self, mention: Mention) -> bool:
        return any(own == mention or (own.group == mention.group and (own.whole or mention.whole)) for own in self.mentions)


class Lexicon:
    def __init__(self, desk: Desk, examples: Iterable[Example]) -> None:
        self.cues = QuestionCues(desk.fold)
        self._fold, self._asking = desk.fold, desk.cues.pattern("question")
        self._common = frozenset(_listed(self.cues.common))
        self._goods = frozenset(_listed(self.cues.goods))
        self._alike: dict[str, set[str]] = defaultdict(set)
        for words in map(_listed, self.cues.alike):
            for word in words:
                self._alike[word].update(words)
        self._intents: dict[str, set[str | None]] = defaultdict(set)
        for example in examples:
            for word in self._words(self._fold(example.text)):
                self._intents[word].add(example.intent)
        self._scoped: dict[tuple[str, tuple[str, ...]], set[str]] = defaultdict(set)
        for name, intent in desk.intents.items():
            for passage in desk.knowledge.passages(intent.scope) if intent.scope else ():
                self._scoped[passage.id, passage.headings].add(name)
        self.asked = lru_cache(maxsize=256)(self._asked)
        self.held = lru_cache(maxsize=4096)(self._held)

    def intents_with(self, word: str) -> frozenset[str | None]:
        """The intents whose examples use the word. None stands for the out-of-scope examples."""
        return frozenset(self._intents.get(word, ()))

    def intents_of(self, passage: Passage) -> frozenset[str]:
        """The intents whose scope takes in the passage."""
        return frozenset(self._scoped.get((passage.id, passage.headings), ()))

    def implies(self, held: Held, word: str) -> bool:
        """Whether the text says the word, or one like it."""
        return held.says(word) or any(map(held.says, self._alike.get(word, ())))

    def _asked(self, question: str) -> Asked:
        folded = self._fold(question)
        clauses = _CLAUSE.findall(folded)
        focus = " ".join(clause for clause in clauses if self._asking.search(clause.strip())) or folded
        words = self._words(folded)
        return Asked(
            folded=folded,
            words=words - self._goods,
            focus=self._words(focus) - self._goods,
            goods=words & self._goods,
            kinds=self.cues.asked(focus),
            mentions=self.cues.mentions(folded),
        )

    def _held(self, text: str) -> Held:
        folded = self._fold(text)
        return Held(folded, frozenset(stems(folded)), self.cues.given(folded), self.cues.mentions(folded))

    def _words(self, folded: str) -> frozenset[str]:
        folded = self.cues.mentioned.sub(" ", folded)
        chinese = (word for word, telling in chinese_words(folded) if telling or word in self._alike)
        return frozenset({*stems(folded), *chinese} - self._common)


def _listed(words: str) -> list[str]:
    return [*stems(words), *(word for word in words.split() if not word.isascii())]


@cached(LRUCache(4), key=lambda desk: (desk.fold, desk.knowledge.version), lock=Lock())
def lexicon_of(desk: Desk) -> Lexicon:
    """Made once for each snapshot of a desk."""
    try:
        examples = read_examples(desk.folder / "intents", desk.intents)
    except Mistake as mistake:
        _log.warning("An edit broke the examples, so answers are checked without them: %s", mistake)
        examples = []
    return Lexicon(desk, examples)
