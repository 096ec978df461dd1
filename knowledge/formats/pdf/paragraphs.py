"""Makes headings and paragraphs of a document's lines, by their size, weight, numbering and length."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import median

from knowledge.formats.pdf.columns import PlacedLine
from knowledge.formats.pdf.runs import CHINESE_NUMBER, CLAUSE, joint
from knowledge.formats.prose import MINOR_HEADING
from knowledge.formats.tables.grid import Grid, GridRow
from knowledge.markup import heading, literal
from knowledge.splitter import size

_BULLET = re.compile(r"^(?:[•●▪◦○■◆‧·\uf000-\uf8ff] ?|[-*] )")
_NUMBERED = re.compile(rf"(\d+(?:\.\d+)+\.? |\d+[.、)] ?(?=\D)|{CHINESE_NUMBER}、|[(（](?:{CHINESE_NUMBER}|\d+)[)）])")
_ASKED = re.compile(r"(?:[QA问問答]|Question|Answer) ?\d*[:：]")
_RULE = re.compile(r"[-=_*·. ]{4,}")
_ENDS = tuple("。！？：.!?:")
_LONGEST_HEADING = 24


def text_and_tables(parts: Sequence[PlacedLine | Grid]) -> Iterator[str | Grid]:
    parts = [part for part in parts if not (isinstance(part, PlacedLine) and _RULE.fullmatch(part.run.text))]
    body = _BodyText([part for part in parts if isinstance(part, PlacedLine)])
    for _, group in groupby(parts, key=type):
        neighbours = list(group)
        yield "".join(body.flowed([part for part in neighbours if isinstance(part, PlacedLine)])).replace("\xad", "")
        yield from _continued([part for part in neighbours if not isinstance(part, PlacedLine)])


def _continued(grids: Sequence[Grid]) -> list[Grid]:
    """Joins tables of the same width that no text divides, which is how a table goes on over a page."""
    tables: list[Grid] = []
    for grid in grids:
        if tables and _width(grid) == _width(tables[-1][:20]):
            # The gap in the numbers lets a different header begin a new table.
            start = tables[-1][-1].number + 2
            tables[-1] += [GridRow(start + row.number, row.cells) for row in grid]
        else:
            tables.append(list(grid))
    return tables


def _width(grid: Grid) -> int:
    return max(max(row.cells) for row in grid)


class _BodyText:
    """What the document's ordinary text looks like, from which headings and the ends of paragraphs stand out."""

    def __init__(self, lines: Sequence[PlacedLine]) -> None:
        weighted = [run for run, _ in lines for _ in range(0, len(run.text), 10)]
        usual = median([run.points for run in weighted if run.points] or [0])
        self._larger = sorted({run.points for run in weighted if run.points > 1.15 * usual}, reverse=True)
        self._is_bold = 3 * sum(run.is_bold for run in weighted) > 2 * len(weighted)
        rights = sorted(run.right for run, margin in lines if margin is None) or [0]
        self._margin = rights[len(rights) * 9 // 10]

    def flowed(self, lines: Sequence[PlacedLine]) -> Iterator[str]:
        before, last_level = None, None
        for at, line in enumerate(lines):
            text = line.run.text
            level = self._level(before, line, lines[at + 1] if at + 1 < len(lines) else None)
            if level and level == last_level and self._wraps(lines[at - 1], line):
                yield joint(lines[at - 1].run.text, text) + literal(text)
            elif level:
                yield f"\n\n{heading(text, level)}"
            else:
                yield self._between(before, line) + literal(_BULLET.sub("- ", text))
            before, last_level = None if level else line, level

    def _level(self, before: PlacedLine | None, line: PlacedLine, after: PlacedLine | None) -> int | None:
        text = line.run.text
        if line.run.points in self._larger and len(text) < 120:
            return min(self._larger.index(line.run.points) + 1, MINOR_HEADING - 1)
        if (
            after is None
            or _BULLET.match(text)
            or text.endswith((*"。.，,；;",))
            or (before and self._wraps(before, line))
        ):
            return None
        if line.run.is_bold and not self._is_bold and size(text) < 2 * _LONGEST_HEADING:
            return MINOR_HEADING
        if size(text) > _LONGEST_HEADING or self._wraps(line, after):
            return MINOR_HEADING if CLAUSE.match(text) and len(text) < 35 and "，" not in text else None
        # The items of a list follow each other, whereas a numbered heading has text between it and the next.
        kind = _numbering(text)
        is_listed = any(_numbering(other.run.text) == kind for other in (before, after) if other)
        is_in_a_list = before is not None and before.run.text.endswith((":", "："))
        return MINOR_HEADING if CLAUSE.match(text) or (kind and not is_listed and not is_in_a_list) else None

    def _wraps(self, line: PlacedLine, after: PlacedLine) -> bool:
        """Returns whether the sentence goes on in the next line."""
        run, following = line.run, after.run.text
        if _begins_an_item(following):
            return False
        is_unfinished = not run.text.endswith(_ENDS)
        if run.text.endswith(("\xad", "，", "、", ",")) or (is_unfinished and following[0].islower()):
            return True
        is_full = run.right > (line.margin or self._margin) - 5 * run.height
        is_long = size(run.text) > (18 if line.margin is None else 7)
        if after.run.top - run.bottom > run.height and not is_unfinished:
            return False
        return (is_full and is_long) or (is_unfinished and "，" in run.text and not after.run.is_bold)

    def _between(self, before: PlacedLine | None, line: PlacedLine) -> str:
        if before is None or CLAUSE.match(line.run.text):
            return "\n\n"
        if self._wraps(before, line):
            return joint(before.run.text, line.run.text)
        return "\n\n" if before.run.text.endswith(_ENDS) and not _begins_an_item(line.run.text) else "\n"


def _begins_an_item(text: str) -> bool:
    return any(pattern.match(text) for pattern in (_BULLET, _NUMBERED, _ASKED, CLAUSE))


def _numbering(text: str) -> str | None:
    """Returns the pattern of the line's number, which is the same for "1." and "2.", but not for "2.1"."""
    found = _NUMBERED.match(text)
    return re.sub(CHINESE_NUMBER, "一", re.sub(r"\d+", "0", found[1])).strip() if found else None
