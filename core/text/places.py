"""Finds the continents, countries, provinces and cities that a text names."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path

from core.base.schema import Frozen
from core.files.yaml_file import YamlFile
from core.text.scripts import HAN

ABROAD = "abroad"
_HOME = "home"
_DATA = Path(__file__).parent / "data"
_TOKEN = re.compile(rf"[{HAN}]+|[a-z]+")
_MOST_TOKENS = 4


class _PlaceWords(Frozen):
    aliases: dict[str, list[str]]
    before: str


class Places:
    """A place is a path such as `EU`, `EU/PT` or `EU/PT/Lisbon`, or else `ABROAD`."""

    def __init__(self, home: str) -> None:
        """`home` is a folded text that names the desk's country or one of its cities. It may name nothing."""
        self._home = ""
        countries = sorted("/".join(place.split("/")[:2]) for place in self.named_in(home) if "/" in place)
        self._home = countries[-1] if countries else ""

    def named_in(self, folded: str) -> dict[str, str]:
        """Returns each place that the text names, with the name that it uses."""
        names, before = _gazetteer()
        spans, done = list(_token_spans(folded)), 0
        found: dict[str, str] = {}
        for first, (start, _) in enumerate(spans):
            for _, end in reversed(spans[first : first + _MOST_TOKENS] if start >= done else ()):
                name = folded[start:end]
                paths = names.get(name) or names.get(name.rstrip("省市县区"))
                if not paths and f"?{name}" in names and before.search(folded[max(start - 6, 0) : start]):
                    paths = names[f"?{name}"]
                if paths:
                    found |= dict.fromkeys(paths.replace(_HOME, self._home).split(), name)
                    done = end
                    break
        return found

    def covers(self, named: frozenset[str], place: str) -> bool:
        """Whether a text that names these places speaks of `place`. One that names none speaks of the home country."""
        if ABROAD in named and not _overlap(place, self._home):
            return True
        return any(_overlap(place, other) for other in named or [self._home])


def _overlap(one: str, other: str) -> bool:
    """Whether one of two places lies within the other."""
    return f"{one}/".startswith(f"{other}/") or f"{other}/".startswith(f"{one}/")


def _token_spans(folded: str) -> Iterator[tuple[int, int]]:
    """Chinese is cut into words, or 当日本店 would name Japan."""
    for run in _TOKEN.finditer(folded):
        if run[0].isascii():
            yield run.span()
        else:
            import rjieba  # Its dictionary takes a moment to load, which an English desk need not spend.

            words = rjieba.cut(run[0], False)
            yield from (
                (end - len(word), end)
                for word, end in zip(words, list(accumulate(map(len, words), initial=run.start()))[1:], strict=True)
            )


@cache
def _gazetteer() -> tuple[dict[str, str], re.Pattern[str]]:
    rows = (line.split("\t") for line in (_DATA / "places.tsv").read_text("utf-8").splitlines() if line[0] != "#")
    words = YamlFile(_DATA / "place_words.yaml").read(_PlaceWords)
    names = {name: path.replace(" ", "_") for path, *row in rows for name in row}
    return names | {name: paths for paths, row in words.aliases.items() for name in row}, re.compile(words.before)
