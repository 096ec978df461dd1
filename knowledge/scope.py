"""Resolves a scope such as `shipping*.md#Fees` to the passages that it covers."""

from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache

from core.base.schema import Frozen
from core.desk.knowledge import Passage


class EmptyScope(Frozen):
    """An entry of a scope that covers no passage, as after a heading was renamed."""

    owner: str
    entry: str

    def __str__(self) -> str:
        return f"The scope `{self.entry}` of the {self.owner} names nothing, so all the documents are searched instead"


class Contents:
    """Looks up the indexes of passages by document and heading."""

    def __init__(self, passages: Sequence[Passage], fold: Callable[[str], str]) -> None:
        self._passages, self._fold = passages, fold
        self._by_document: dict[str, list[int]] = {}
        for place, passage in enumerate(passages):
            self._by_document.setdefault(passage.id, []).append(place)
        self._named_by = lru_cache(maxsize=1024)(self._find)

    def within(self, scope: Sequence[str]) -> list[int]:
        return sorted({place for entry in scope for place in self._named_by(entry)})

    def empty(self, scopes: Mapping[str, Sequence[str]]) -> tuple[EmptyScope, ...]:
        pairs = ((owner, entry) for owner, scope in scopes.items() for entry in scope)
        return tuple(EmptyScope(owner=owner, entry=entry) for owner, entry in pairs if not self._named_by(entry))

    def _find(self, entry: str) -> list[int]:
        if entry in self._by_document:  # A row's ID may itself contain `#` or `[`.
            return self._by_document[entry]
        pattern, _, heading = (part.strip() for part in entry.partition("#"))
        names = [name for name in self._by_document if name == pattern or fnmatchcase(name, pattern or "*")]
        places = [place for name in names for place in self._by_document[name]]
        if not heading:
            return places
        wanted = self._fold(heading)
        return [place for place in places if wanted in map(self._fold, self._passages[place].headings)]
