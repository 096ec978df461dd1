"""Tables. An FAQ gives a section for each question, and any other table one for each row, with its headers."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest
from pathlib import Path

from core.base.errors import ConfigError
from core.text.rows import TableLine, find_header, read_cells
from knowledge.chunking import Document, title_from
from knowledge.markup import body, heading, literal

_TITLES = ("title", "标题", "標題")
_NUMBERING = {"", "#", "id", "no", "编号", "編號", "序号", "序號"}
_FAQ = {
    "question": (
        *("questions", "q", "faq", "question en", "问题", "常见问题", "标准问题", "标准问", "客户问题", "问题描述"),
        *("问题内容", "提问", "问句", "题目", "问", *_TITLES),
    ),
    "answer": (
        *("answers", "a", "reply", "response", "answer en", "答案", "回答", "回复", "答复", "解答", "标准答案"),
        *("标准回复", "回复内容", "答", "text", "content", "内容"),
    ),
    "category": ("topic", "section", "分类", "类别", "主题"),
}
_HEADER_WITHIN = 20

Rows = Sequence[Sequence[str]]


def read_csv(file: Path, name: str) -> Iterator[Document]:
    for markdown in documents_of(read_cells(file)):
        yield Document(id=name, title=title_from(name), markdown=markdown)


def documents_of(lines: Sequence[TableLine], sheet: str = "") -> Iterator[str]:
    above = f"{heading(sheet, 1)}\n\n" if sheet else ""
    for section in _questions(lines) if _is_faq(lines) else _rows(lines):
        yield above + section


def _is_faq(lines: Sequence[TableLine]) -> bool:
    """A catalogue has titles and texts too, but also prices and the like, which must not be left out."""
    if not (header := find_header(lines, _FAQ, ("question", "answer"))):
        return False
    index, positions = header
    names = lines[index].cells
    others = {name.lower() for at, name in enumerate(names) if at not in positions.values()} - _NUMBERING
    return names[positions["question"]].lower() not in _TITLES or not others


def _questions(lines: Sequence[TableLine]) -> Iterator[str]:
    """Other columns are left out, as they tend to hold notes for staff. There may be a pair for each language."""
    while header := find_header(lines, _FAQ, ("question", "answer")):
        index, positions = header
        number, names = lines[index]
        question = ""
        for line in lines[index + 1 :]:
            if any(line.cells[len(names) :]):
                fix = "Put double quotes around an answer that holds the separator."
                raise ConfigError("This row has more cells than the header", fix=fix, line=line.number)
            row = {name: line.cells[at] if at < len(line.cells) else "" for name, at in positions.items()}
            question = row["question"] or question  # an answer may run on over several rows
            if row["answer"] and row["answer"] != names[positions["answer"]]:
                headings = (heading(text, level) for level, text in ((2, row.get("category")), (3, question)) if text)
                yield "\n\n".join([*headings, body(row["answer"])])
        unused = ["" if at in (positions["question"], positions["answer"]) else name for at, name in enumerate(names)]
        if not find_header([TableLine(number, unused)], _FAQ, ("question", "answer")):
            return
        lines = [TableLine(number, unused), *lines[index + 1 :]]


def _rows(lines: Sequence[TableLine]) -> Iterator[str]:
    notes, names, rows = _parts([line.cells for line in lines])
    if notes:
        yield literal("\n\n".join(" ".join(filter(None, cells)) for cells in notes))
    for cells in rows:
        facts = [(name, cell) for name, cell in zip_longest(names, cells, fillvalue="") if cell]
        if len(facts) == 1:
            yield literal(facts[0][1])
        elif list(cells) != names:
            subject = next((cell for _, cell in facts if any(map(str.isalpha, cell))), facts[0][1])
            listed = (" ".join(f"- {name}{': ' if name else ''}{cell}".split()) for name, cell in facts)
            yield f"{heading(subject[:80], 2)}\n\n" + literal("\n".join(listed))


def _parts(rows: Rows) -> tuple[Rows, list[str], Rows]:
    """The notes above the header, the columns' names, and the data. The header is about as wide as the table."""
    widths = [sum(map(bool, cells)) for cells in rows[:_HEADER_WITHIN]]
    at = next((index for index, width in enumerate(widths) if width >= max(2, 0.6 * max(widths))), len(rows))
    if at >= len(rows) - 1:
        return rows, [], []
    top, below = rows[at], rows[at + 1]
    spans_columns = any(
        name and not after and under for name, after, under in zip(top, top[1:], below[1:], strict=False)
    )
    if spans_columns and not any(cell[:1].isdigit() for cell in below):
        groups: Iterator[str] = accumulate(top, lambda before, name: name or before)
        return rows[:at], [" ".join(pair).strip() for pair in zip_longest(groups, below, fillvalue="")], rows[at + 2 :]
    return rows[:at], list(top), rows[at + 1 :]
