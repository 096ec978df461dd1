"""Cue words such as yes, no and "that one". They are read from one data file for each language."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from core.base.schema import Several
from core.files.text_file import files_in
from core.files.yaml_file import YamlFile
from core.text.folding import TextFolder, any_of
from core.text.patterns import compile_pattern

Cue = Literal[
    "yes",
    "agreement",
    "no",
    "back_out",
    "hesitation",
    "refusal",
    "not_refusal",
    "negation",
    "correction",
    "mistaken",
    "reference",
    "another",
    "joiner",
    "conjunction",
    "question",
    "request",
    "supposing",
    "filler",
    "lead_in",
    "trailer",
    "unit",
    "checking",
    "greeting",
    "thanks",
    "goodbye",
    "person",
    "who_are_you",
    "fetch",
    "withdraw",
    "chasing",
    "anger",
    "own_name",
    "home",
    "contact",
    "lasting",
    "changed",
    "constraint",
    "secret",
    "upset",
    "pleased",
    "past",
    "thing",
    "earlier",
    "just_now",
    "yesterday",
    "last_week",
    "last_month",
    "last_time",
]

_BUILT_IN = Path(__file__).parent / "cue_words"
_NOT_A_WORD = re.compile(r"[\W_]+")


def _is_pattern(entry: str) -> bool:
    return len(entry) > 2 and entry[0] == entry[-1] == "/"


def checked_pattern(source: str) -> str:
    try:
        re.compile(f"(?:{source})", re.ASCII)
    except re.error as error:
        raise ValueError(f"the pattern `{source:.60}` is broken: {error.msg}") from error
    return source


def _checked(entry: str) -> str:
    return f"/{checked_pattern(entry[1:-1])}/" if _is_pattern(entry) else entry


Words = Several[Annotated[str, AfterValidator(_checked)]]
"""Words in either script. An entry between slashes is a regular expression."""


class Cues:
    """Finds cues in folded text."""

    def __init__(self, fold: TextFolder, own: Mapping[Cue, Iterable[str]]) -> None:
        self._fold = fold
        self._entries: dict[Cue, list[str]] = {}
        self._patterns: dict[tuple[str, ...], re.Pattern[str]] = {}
        self._by_kinds: dict[tuple[Cue, ...], re.Pattern[str]] = {}
        for layer in (*(YamlFile(path).read(dict[Cue, list[str]]) for path in files_in(_BUILT_IN)), own):
            for cue, entries in layer.items():
                self._entries.setdefault(cue, []).extend(entries)

    def pattern(self, *cues: Cue) -> re.Pattern[str]:
        if cues not in self._by_kinds:
            self._by_kinds[cues] = self.compiled(tuple(entry for cue in cues for entry in self._entries[cue]))
        return self._by_kinds[cues]

    def compiled(self, entries: tuple[str, ...]) -> re.Pattern[str]:
        """Returns a pattern for any list of words, such as those that introduce a value."""
        if entries not in self._patterns:
            patterns = [compile_pattern(entry[1:-1], self._fold).pattern for entry in entries if _is_pattern(entry)]
            words = any_of(self._fold(entry) for entry in entries if not _is_pattern(entry))
            self._patterns[entries] = re.compile("|".join([*patterns, words]), re.ASCII)
        return self._patterns[entries]

    def has(self, folded: str, *cues: Cue) -> bool:
        return bool(self.pattern(*cues).search(folded))

    def kinds(self, folded: str, *cues: Cue) -> set[Cue]:
        """Returns the given cues that the text contains. Longer words win, so 不好 is a no and not a yes."""
        words = [match[0] for match in self.pattern(*cues, "filler").finditer(folded)]
        return {cue for word in words for cue in [cue for cue in cues if self.pattern(cue).fullmatch(word)][:1]}

    def rest(self, folded: str, *cues: Cue) -> str:
        """Returns the text without these cues, fillers and punctuation."""
        return _NOT_A_WORD.sub(" ", self.pattern(*cues, "filler").sub(" ", folded)).strip()

    def only(self, folded: str, cue: Cue, *besides: Cue) -> bool:
        """Whether the text holds `cue`, and nothing else but the cues in `besides` and fillers."""
        return self.has(folded, cue) and not self.rest(folded, cue, *besides)
