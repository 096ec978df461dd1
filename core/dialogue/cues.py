"""The small words that steer a conversation: yes, no, "that one". They are data, one file a language."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal

from core.files.text_file import files_in
from core.files.yaml_file import YamlFile
from core.text.folding import Folder, any_of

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
    "reference",
    "another",
    "joiner",
    "conjunction",
    "question",
    "request",
    "supposing",
    "filler",
    "greeting",
    "thanks",
    "goodbye",
    "person",
    "fetch",
]

_BUILT_IN = Path(__file__).parent / "cue_words"
_NOT_A_WORD = re.compile(r"[\W_]+")


class Cues:
    """Finds cues in folded text. An entry between slashes is a pattern over the folded text."""

    def __init__(self, fold: Folder, own: Mapping[Cue, Iterable[str]]) -> None:
        self._fold = fold
        self._entries: dict[Cue, list[str]] = {}
        self._patterns: dict[tuple[Cue, ...], re.Pattern[str]] = {}
        for layer in (*(YamlFile(path).read(dict[Cue, list[str]]) for path in files_in(_BUILT_IN)), own):
            for cue, entries in layer.items():
                self._entries.setdefault(cue, []).extend(entries)

    def pattern(self, *cues: Cue) -> re.Pattern[str]:
        if cues not in self._patterns:
            entries = [entry for cue in cues for entry in self._entries[cue]]
            patterns = [entry[1:-1] for entry in entries if entry.startswith("/")]
            words = any_of(self._fold(entry) for entry in entries if not entry.startswith("/"))
            self._patterns[cues] = re.compile("|".join([*patterns, words]), re.ASCII)
        return self._patterns[cues]

    def has(self, folded: str, *cues: Cue) -> bool:
        return bool(self.pattern(*cues).search(folded))

    def rest(self, folded: str, *cues: Cue) -> str:
        """What is said besides these cues, fillers and punctuation."""
        return _NOT_A_WORD.sub(" ", self.pattern(*cues, "filler").sub(" ", folded)).strip()

    def only(self, folded: str, cue: Cue, *besides: Cue) -> bool:
        """Whether the text holds `cue`, and nothing else but the cues in `besides` and fillers."""
        return self.has(folded, cue) and not self.rest(folded, cue, *besides)
