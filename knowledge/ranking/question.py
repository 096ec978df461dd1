"""A question, made ready to search by."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from core.base.encoder import Vectors
from core.files.yaml_file import YamlFile
from core.text.folding import any_of
from core.text.scripts import HAN
from knowledge.index.terms import spell, terms

_MAX_TERMS = 120  # a pasted page must not cost a search of the whole index for each of its words
_HAN = re.compile(f"[{HAN}]")


@dataclass(frozen=True)
class SearchQuery:
    terms: list[str]
    chinese: bool
    vector: Vectors | None

    @classmethod
    def of(cls, folded: str, vector: Vectors | None) -> "SearchQuery":
        filler, weak = _filler()
        telling = [term for term in terms(spell(filler.sub(" ", folded))) if term not in weak]
        chosen = list(dict.fromkeys(telling or terms(spell(folded))))
        return cls(chosen[:_MAX_TERMS], bool(_HAN.search(folded)), vector)


@cache
def _filler() -> tuple[re.Pattern[str], frozenset[str]]:
    words = YamlFile(Path(__file__).with_name("filler.yaml")).read(dict[str, str])
    return re.compile(any_of([*words["en"].split(), *words["zh"].split()])), frozenset(words["weak"].split())
