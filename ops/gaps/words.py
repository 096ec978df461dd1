"""Separates questions and answers from the small talk around them."""

import re
from collections.abc import Iterable
from itertools import dropwhile
from pathlib import Path

from core.desk.desk import DeskFiles
from core.files.yaml_file import YamlFile
from core.text.cues import Cue
from core.text.sentences import sentences
from core.text.words import chinese_words, stems
from ops.gaps.placeholders import without_placeholders

_CLAUSE_END = re.compile(r"(?<=[，；！～])|(?<=[,;] )")
_EDGES = re.compile(r"^[\W_]+|[\W_]+$")
_PLAIN_WORD = re.compile(r"[a-z']+(?:[ ,!]|\.?$)")
_TALK: tuple[Cue, ...] = ("greeting", "thanks", "goodbye", "yes", "agreement", "no", "back_out", "checking")
_FRAME: tuple[Cue, ...] = ("person", "fetch", "request", "question", "reference", "chasing", "conjunction")
_MIN_CONTENT_WORDS = 2


class SmallTalkFilter:
    """Removes small talk from messages. Every method expects text that has already been masked."""

    def __init__(self, desk: DeskFiles) -> None:
        lists = YamlFile(Path(__file__).with_suffix(".yaml")).read(dict[str, list[str]])
        self._is = {name: desk.cues.compiled(tuple(f"/{it}/" for it in entries)) for name, entries in lists.items()}
        self._banned = desk.cues.compiled(tuple(desk.settings.guard.banned_words))
        self._fold, self._cues = desk.fold, desk.cues
        idle = {name for name, intent in desk.intents.items() if intent.handler in ("small_talk", "staff")}
        self._idle_texts = {self._bare(example.text) for example in desk.examples if example.intent in idle}
        self._idle_words = _words(" ".join(self._idle_texts))
        names = (word for value in desk.values.values() if value.is_opaque for word in (*value.cues, *value.labels))
        self._names_of_values = desk.cues.compiled(tuple(names))

    def question(self, text: str, *, to_staff: bool = False) -> str:
        """Returns the text without greetings, abuse, bare numbers and requests for a person. The result may be empty.

        With `to_staff` the test is stricter, because the router did not classify that text as a question.
        """
        if self._bare(text) in self._idle_texts:
            return ""
        clauses = [clause for sentence in sentences(text) for clause in _clauses(sentence)]
        kept = [self._subject(clause) if to_staff else clause for clause in clauses if self._says_something(clause)]
        return _joined(kept)

    def asks(self, text: str) -> bool:
        return self._cues.has(self._fold(text), "question")

    def is_abuse(self, text: str) -> bool:
        return any(pattern.search(self._fold(text)) for pattern in (self._is["abuse"], self._banned))

    def answer(self, text: str) -> str:
        """Returns a staff message without its pleasantries and the questions that it asks the customer."""
        lines = (_joined(map(self._informative, sentences(line))) for line in text.splitlines())
        return "\n".join(filter(None, lines))

    def _says_something(self, clause: str) -> bool:
        bare = self._bare(clause)
        introduces = self._cues.has(self._bare(clause.replace("[NAME]", "x")), "own_name") and not self.asks(clause)
        if bare in self._idle_texts or introduces or self.is_abuse(clause) or self._cues.has(bare, "anger"):
            return False
        rest = self._cues.rest(self._names_of_values.sub(" ", bare), *_TALK, *_FRAME)
        return sum(map(str.isalpha, rest)) > 1

    def _subject(self, clause: str) -> str:
        folded, origins = self._fold.aligned(clause)
        if self._cues.has(folded, "person"):
            about = self._is["about"].search(folded)
            subject = clause[origins[about.end()] :] if about and about.end() < len(folded) else ""
            return subject if _words(self._bare(subject)) - self._idle_words else ""
        own_words = _words(self._bare(clause)) - self._idle_words
        return clause if self.asks(clause) or len(own_words) >= _MIN_CONTENT_WORDS else ""

    def _informative(self, sentence: str) -> str:
        if self._is["asking"].search(self._fold(sentence)):
            return ""
        clauses = _clauses(sentence)
        kept = list(dropwhile(self._is_pleasantry, clauses))
        is_cut = len(kept) < len(clauses)
        while kept and self._is_pleasantry(kept[-1]):
            kept.pop()
        said = _joined(kept)
        return said[:1].upper() + said[1:] if is_cut and _PLAIN_WORD.match(said) else said

    def _is_pleasantry(self, clause: str) -> bool:
        bare = self._bare(clause)
        return not bare or bool(self._is["pleasantry"].fullmatch(bare) and not any(map(str.isdigit, bare)))

    def _bare(self, text: str) -> str:
        return _EDGES.sub("", self._fold(without_placeholders(text)))


def _clauses(sentence: str) -> list[str]:
    return [clause for clause in _CLAUSE_END.split(sentence) if clause.strip()]


def _words(folded: str) -> set[str]:
    return {*stems(folded), *(word for word, telling in chinese_words(folded) if telling)}


def _joined(pieces: Iterable[str]) -> str:
    """Joins the pieces with spaces, except after Chinese punctuation."""
    text = "".join(piece + " " * (piece[-1] not in "，；！。？～") for piece in map(str.strip, pieces) if piece)
    return text.strip(" ,;，；")
