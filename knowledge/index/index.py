"""Everything that a search reads, built once for each version of the knowledge."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from core.base.encoder import Vectors
from core.desk.knowledge import Passage
from knowledge.index.dense import Dense
from knowledge.index.lexical import Lexical
from knowledge.index.terms import spell
from knowledge.markup import readable
from knowledge.splitter import cut

Fold = Callable[[str], str]
Embed = Callable[[Sequence[str]], Awaitable[Vectors]]

_WINDOW = 100  # A window of this size and its heading fit in the 128 tokens that the encoder reads.
_HEADING = 40


@dataclass(frozen=True)
class Index:
    spelled: Sequence[str]
    """Each passage's normalized text: a line for its heading, one for the parent headings, and one per window."""
    lexical: Lexical
    dense: Dense | None = None


async def build_index(
    passages: Sequence[Passage], fold: Fold, embed: Embed | None, advance: Callable[[int], None]
) -> Index:
    folded = await asyncio.to_thread(lambda: [_lines(passage, fold) for passage in passages])
    dense = None
    if embed and passages:
        dense = await Dense.of([lines.count("\n") for lines in folded], lambda n: _parts(folded[n]), embed, advance)
    spelled = await asyncio.to_thread(_spell_in_place, folded)
    return Index(spelled, await asyncio.to_thread(Lexical.of, spelled), dense)


def _lines(passage: Passage, fold: Fold) -> str:
    *above, heading = passage.path or [""]
    windows = cut(readable(passage.text), _WINDOW) or [""]
    return "\n".join(map(fold, (heading, " ".join(above), *windows)))


def _spell_in_place(texts: list[str]) -> list[str]:
    for place, lines in enumerate(texts):
        texts[place] = "\n".join(map(spell, lines.split("\n")))
    return texts


def _parts(lines: str) -> list[str]:
    """Returns the texts to embed. Each window is prefixed with the heading, since it seldom names its own subject."""
    heading, _, *windows = lines.split("\n")
    if not heading:
        return [windows[0], *windows]
    subject = cut(heading, _HEADING)[0]
    return [heading, *(f"{subject}: {window}" for window in windows)]
