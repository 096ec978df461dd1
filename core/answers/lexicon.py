"""Reads the words, places and codes of questions and passages, with what one desk's intents know of them."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Annotated

from cachetools import LRUCache, cached
from pydantic import BeforeValidator

from core.base.schema import Frozen
from core.desk.desk import Desk
from core.desk.knowledge import Passage
from core.files.yaml_file import YamlFile
from core.text.places import Places
from core.text.scripts import HAN
from core.text.words import chinese_words, stems

_CLAUSE_END = re.compile(rf"(?<=\?)|[,.;!。]|(?<=[{HAN}]) (?=[{HAN}])")
_LINK_TARGET = re.compile(r"\]\([^)\s]*\)")
_CODE = re.compile(r"(?<![a-z0-9])([a-z]+)([- ]?)(\d+(?:\.\d+)?[a-z]*\d*)(?![a-z0-9])")
_GENERAL = 4
"""A word that the examples of this many intents use, such as the name of what the desk sells, picks out none."""

_Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda patterns: re.compile("|".join(patterns), re.ASCII))]


class _Kind(Frozen):
    asked: _Pattern
    given: _Pattern


class QuestionCues(Frozen):
    kinds: dict[str, _Kind]
    follow_up: _Pattern
    personal: _Pattern
    continuing: _Pattern
    lead_in: _Pattern
    common: str


@dataclass(frozen=True)
class TextFeatures:
    folded: str
    words: frozenset[str]
    kinds: frozenset[str]
    """The kinds of thing, such as a price, that a question asks for or that a passage gives."""
    places: frozenset[str]
    codes: frozenset[tuple[str, str, str]]
    """Each code or model, as its letters, its separator and its number."""

    def says(self, word: str) -> bool:
        return word in self.words or (not word.isascii() and word in self.folded)

    def has_code(self, code: tuple[str, str, str]) -> bool:
        return any(own[::2] == code[::2] for own in self.codes)


class Lexicon:
    def __init__(self, desk: Desk) -> None:
        self.cues = YamlFile(Path(__file__).with_name("cues.yaml")).read(QuestionCues)
        self._fold, self._asking = desk.fold, desk.cues.pattern("question")
        home = desk.settings.answers.home or desk.settings.timezone.key.rpartition("/")[2].replace("_", " ")
        self.places = Places(desk.fold(home))
        common = desk.fold(self.cues.common)
        self._common = frozenset([*stems(common), *common.split()])
        catalogues = (value for value in desk.values.values() if value.starts and value.options)
        self._products = desk.cues.compiled(tuple(name for value in catalogues for name in value.option_names))
        self._intents_with: dict[str, set[str]] = defaultdict(set)
        for example in desk.examples:
            for word in self._words(desk.fold(example.text)) if example.intent else ():
                self._intents_with[word].add(example.intent or "")
        self._scoped: dict[tuple[str, tuple[str, ...]], set[str]] = defaultdict(set)
        for name, intent in desk.intents.items():
            for passage in desk.knowledge.passages(intent.scope) if intent.scope else ():
                self._scoped[passage.section].add(name)
        self.question = lru_cache(maxsize=256)(self._question)
        self.text = lru_cache(maxsize=4096)(self._text)

    def passage(self, passage: Passage) -> TextFeatures:
        """Reads a passage with its headings. Places count only from the nearest of them that names any."""
        whole = self.text("\n".join([*passage.path, passage.text]))
        return replace(whole, kinds=self.text("\n".join([*passage.path[-1:], passage.text])).kinds)

    def intents_of(self, passage: Passage) -> frozenset[str]:
        """Returns the intents whose scope includes the passage."""
        return frozenset(self._scoped.get(passage.section, ()))

    def has_passages(self, intent: str) -> bool:
        return any(intent in names for names in self._scoped.values())

    def unknown_words(self, asked: TextFeatures, passage: Passage) -> frozenset[str]:
        """Returns the question's words that neither the passage nor the examples of its intents use."""
        held, intents = self.passage(passage), self.intents_of(passage)
        users = {word: self._intents_with.get(word, set()) for word in asked.words if not held.says(word)}
        return frozenset(word for word, used in users.items() if not used & intents and len(used) < _GENERAL)

    def missing_names(self, asked: TextFeatures, held: TextFeatures) -> list[str]:
        """Returns the places, codes and models that the question names and the text does not.

        One of several places is enough. A word and a number with a space between, such as "Pixel 8" but also
        "after 8", is a model only if the text has that word with another number.
        """
        series = {letters for letters, _, _ in held.codes} - self._common
        codes = [code for code in asked.codes if not held.has_code(code) and (code[1] != " " or code[0] in series)]
        is_covered = any(self.places.covers(held.places, place) for place in asked.places)
        names = {} if is_covered or not asked.places else self.places.named_in(asked.folded)
        places = () if is_covered else (names.get(place, place).title() for place in asked.places)
        return sorted({*("".join(code).upper() for code in codes), *places})

    def _question(self, question: str) -> TextFeatures:
        """The words and kinds come from the clauses that ask, without the story around them."""
        folded = self._fold(question)
        places = self.places.named_in(folded)
        rest = self._products.sub(" ", folded)  # A policy holds for a product that it never names.
        codes = frozenset(_CODE.findall(rest))
        for name in places.values():
            rest = rest.replace(name, " ")
        focus = " ".join(clause for clause in _CLAUSE_END.split(rest) if self._asking.search(clause.strip())) or rest
        kinds = frozenset(name for name, kind in self.cues.kinds.items() if kind.asked.search(focus))
        return TextFeatures(folded, self._words(rest), kinds, frozenset(places), codes)

    def _text(self, text: str) -> TextFeatures:
        folded = self._fold(_LINK_TARGET.sub("]", text))
        kinds = frozenset(name for name, kind in self.cues.kinds.items() if kind.given.search(folded))
        places = frozenset(self.places.named_in(folded))
        return TextFeatures(folded, frozenset(stems(folded)), kinds, places, frozenset(_CODE.findall(folded)))

    def _words(self, folded: str) -> frozenset[str]:
        chinese = (word for word, telling in chinese_words(folded) if telling and len(word) > 1)
        return frozenset({*stems(folded), *chinese} - self._common)


@cached(LRUCache(4), key=lambda desk: (desk.fold, desk.knowledge.version), lock=Lock())
def lexicon_of(desk: Desk) -> Lexicon:
    """Returns the lexicon of a desk's snapshot. It is made when the desk is loaded or its documents change."""
    return Lexicon(desk)
