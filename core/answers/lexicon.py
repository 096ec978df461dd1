"""Reads questions and passages with one desk's words."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from threading import Lock

from cachetools import LRUCache, cached

from core.answers.cues import Mention, QuestionCues
from core.desk.desk import Desk
from core.desk.knowledge import Passage
from core.text.folding import any_of
from core.text.scripts import HAN
from core.text.words import chinese_words, stems

_CLAUSE_END = re.compile(rf"(?<=\?)|[,.;!。]|(?<=[{HAN}]) (?=[{HAN}])")


@dataclass(frozen=True)
class QuestionFeatures:
    """What a question is after."""

    folded: str
    words: frozenset[str]
    focus: frozenset[str]
    """The words of its asking clauses, without the story around them."""
    goods: frozenset[str]
    kinds: frozenset[str]
    mentions: frozenset[Mention]


@dataclass(frozen=True)
class PassageFeatures:
    """What a passage, heading or sentence has to offer."""

    folded: str
    words: frozenset[str]
    kinds: frozenset[str]
    mentions: frozenset[Mention]

    def says(self, word: str) -> bool:
        return word in self.words or (not word.isascii() and word in self.folded)

    def covers(self, mention: Mention) -> bool:
        return any(
            own == mention or (own.group == mention.group and (own.whole or mention.whole)) for own in self.mentions
        )


class Lexicon:
    def __init__(self, desk: Desk) -> None:
        self.cues = QuestionCues(desk.fold)
        self._fold, self._asking = desk.fold, desk.cues.pattern("question")
        self._common = frozenset(_listed(self.cues.common))
        self._goods = frozenset(_listed(self.cues.goods))
        catalogues = (value for value in desk.values.values() if value.starts and value.options)
        self._names = desk.cues.compiled(tuple(name for value in catalogues for name in value.option_names))
        self._alike: dict[str, set[str]] = defaultdict(set)
        for words in map(_listed, self.cues.alike):
            for word in words:
                self._alike[word].update(words)
        listed = (*self._alike, *self._common, *self._goods)
        self._compounds = re.compile(any_of(word for word in listed if len(word) > 1 and not word.isascii()))
        headings = {heading for passage in desk.knowledge.passages() for heading in (passage.title, *passage.headings)}
        self._headings = self._fold(" ".join(headings))
        self._intents: dict[str, set[str | None]] = defaultdict(set)
        for example in desk.examples:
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

    def is_new(self, word: str) -> bool:
        """Whether neither the cue files nor any intent knows the word."""
        return word not in self._alike and not self.intents_with(word) - {None}

    def doubt(self, word: str) -> float:
        """How much it counts against a passage that it lacks the word. A lone character may be a slip."""
        return 1 if len(word) > 1 else 0 if word in self._alike else 0.5

    def implies(self, held: PassageFeatures, word: str) -> bool:
        """Whether the text says the word, or one like it."""
        return any(
            held.says(other) for other in self._alike.get(word, [word]) if len(other) > 1 or word not in self._alike
        )

    def names_as_goods(self, asked: QuestionFeatures) -> QuestionFeatures:
        """A policy holds for a product that it never names."""
        named = self._words(" ".join(match[0] for match in self._names.finditer(asked.folded)))
        return replace(asked, words=asked.words - named, focus=asked.focus - named, goods=asked.goods | named)

    def _asked(self, question: str) -> QuestionFeatures:
        folded = self._fold(question)
        clauses = _CLAUSE_END.split(folded)
        focus = " ".join(clause for clause in clauses if self._asking.search(clause.strip())) or folded
        words = self._words(folded)
        return QuestionFeatures(
            folded=folded,
            words=words - self._goods,
            focus=self._words(focus) - self._goods,
            goods=words & self._goods,
            kinds=self.cues.asked(focus),
            mentions=self.cues.mentions(folded),
        )

    def _held(self, text: str) -> PassageFeatures:
        folded = self._fold(text)
        return PassageFeatures(folded, frozenset(stems(folded)), self.cues.given(folded), self.cues.mentions(folded))

    def _words(self, folded: str) -> frozenset[str]:
        folded = self.cues.mentioned.sub(" ", folded)
        listed = self._compounds.findall(folded)  # the dictionary lacks the newer words of trade, such as 包邮
        cut = [self._core(word, listed) for word, telling in chinese_words(folded) if telling or word in self._alike]
        return frozenset({*stems(folded), *listed, *cut} - self._common - {""})

    def _core(self, word: str, listed: Sequence[str]) -> str:
        """What a word adds to the listed ones: 开发票 nothing to 发票, 发过来 only 发, and 过来 nothing at all."""
        if any(word in other for other in listed):
            return ""
        rest = self._compounds.sub("", word)
        if word in self._alike or (len(word) > 1 and rest == word and word in self._headings):
            return word
        core = rest.strip(self.cues.light)
        return core if not core or core in self._alike else word


def _listed(words: str) -> list[str]:
    return [*stems(words), *(word for word in words.split() if not word.isascii())]


@cached(LRUCache(4), key=lambda desk: (desk.fold, desk.knowledge.version), lock=Lock())
def lexicon_of(desk: Desk) -> Lexicon:
    """Made once for each snapshot of a desk, as it is loaded or when its documents change."""
    return Lexicon(desk)
