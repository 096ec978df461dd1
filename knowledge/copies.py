"""Finds files that are near copies of each other but disagree, as when an old "Policy (1).docx" was left behind."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import PurePosixPath

from core.text.folding import plain
from core.text.sentences import sentences
from knowledge.markup import readable
from knowledge.notices import SourceNotice
from knowledge.sources import Source

_COPY_MARKS = re.compile(
    r"(?<![a-z])(?:copy(?: of)?|final|new|old|draft|updated|revised|rev|v)(?![a-z])|副本|[复複][件製制]|拷[贝貝]"
    r"|最?[新终終旧舊]版?|修[订訂改]版?|[\W\d_]"
)
_LARGEST_GROUP = 8
"""More files than this with one name or title are a series, such as a page for each product."""
_SAMPLED_PASSAGES = 2000
_EXAMPLE = 100


def disagreeing_copies(sources: Iterable[Source]) -> dict[str, list[SourceNotice]]:
    """Compares files whose names or titles match, since comparing every pair would be slow."""
    groups: dict[str, dict[str, Source]] = defaultdict(dict)
    for source in sources:
        if source.passages and "://" not in source.name:
            for key in (PurePosixPath(source.name).stem, source.passages[0].title):
                groups[_COPY_MARKS.sub("", plain(key).lower())][source.name] = source
    pairs = {
        (one, other): (group[one], group[other])
        for group in groups.values()
        if len(group) <= _LARGEST_GROUP
        for one, other in combinations(sorted(group), 2)
    }
    found: dict[str, list[SourceNotice]] = defaultdict(list)
    for one, other in pairs.values():
        if difference := _difference(_sentences(one), _sentences(other)):
            here, there = (sentence[:_EXAMPLE] for sentence in difference)
            found[one.name].append(SourceNotice.of("near_copy", other=other.name, here=here, there=there))
            found[other.name].append(SourceNotice.of("near_copy", other=one.name, here=there, there=here))
    return found


def _sentences(source: Source) -> dict[str, str]:
    """Returns each sentence by its heading and its letters and digits, so that layout makes no difference."""
    return {
        re.sub(r"[\W_]", "", plain("".join(passage.headings[-1:]) + sentence).lower()): sentence
        for passage in source.passages[:_SAMPLED_PASSAGES]
        for sentence in sentences(readable(passage.text))
    }


def _difference(one: dict[str, str], other: dict[str, str]) -> tuple[str, str] | None:
    """If the texts are mostly alike, returns a sentence that they word differently."""
    if _likeness(" ".join(one), " ".join(other)) < 0.6:
        return None
    ours = [key for key in one if key not in other][:30]
    theirs = [key for key in other if key not in one][:30]
    changed = ((_likeness(a, b), one[a], other[b]) for a in ours for b in theirs if one[a] != other[b])
    likeness, here, there = max(changed, default=(0, "", ""))
    return (here, there) if likeness > 0.5 else None


def _likeness(one: str, other: str) -> float:
    """Returns the share of runs of three characters that the texts have in common, whatever their numbers."""
    masked = [re.sub(r"\d+", "0", text) for text in (one, other)]
    a, b = ({text[at : at + 3] for at in range(len(text))} for text in masked)
    return 2 * len(a & b) / (len(a) + len(b) or 1)
