"""Tables. An FAQ gives a section for each question, and any other table one for each row, with its headers."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from core.errors import Mistake
from core.files.rows import Line, find_header, read_cells
from knowledge.chunking import title_from
from knowledge.documents import Document
from knowledge.markup import heading, literal

_FAQ = {
    "question": (
        *("questions", "q", "faq", "question en", "问题", "常见问题", "标准问题", "标准问", "客户问题", "问题描述"),
        *("问题内容", "提问", "问句", "题目", "问", "title", "标题"),
    ),
    "answer": (
        *("answers", "a", "reply", "response", "answer en", "答案", "回答", "回复", "答复", "解答", "标准答案"),
        *("标准回复", "回复内容", "答", "text", "content", "内容"),
    ),
    "category": ("topic", "section", "分类", "类别", "主题"),
}
_HEADER_WITHIN = 20


def read_csv(file: Path, name: str) -> Iterator[Document]:
    for markdown in documents_of(read_cells(file)):
        yield Document(id=name, title=title_from(name), markdown=markdown)


def documents_of(lines: Sequence[Line], sheet: str = "") -> Iterator[str]:
    above = f"{heading(sheet, 1)}\n\n" if sheet else ""
    is_faq = find_header(lines, _FAQ, ("question", "answer"))
    for section in _questions(lines) if is_faq else _rows(lines):
        yield above + section


def _questions(lines: Sequence[Line]) -> Iterator[str]:
    """Other columns are left out, as they tend to hold notes for staff. There may be a pair for each language."""
    while header := find_header(lines, _FAQ, ("question", "answer")):
        index, positions = header
        number, names = lines[index]
        question = ""
        for line in lines[index + 1 :]:
            if any(line.cells[len(names) :]):
                fix = "Put double quotes around an answer that holds the separator."
                raise Mistake("This row has more cells than the header", fix=fix, line=line.number)
            row = {name: line.cells[at] if at < len(line.cells) else "" for name, at in positions.items()}
            question = row["question"] or question  # an answer may run on over several rows
            if row["answer"] and row["answer"] != names[positions["answer"]]:
                headings = (heading(text, level) for level, text in ((2, row.get("category")), (3, question)) if text)
                yield "\n\n".join([*headings, literal(row["answer"])])
        unused = ["" if at in (positions["question"], positions["answer"]) else name for at, name in enumerate(names)]
        if not find_header([Line(number, unused)], _FAQ, ("question", "answer")):
            return
        lines = [Line(number, unused), *lines[index + 1 :]]


def _rows(lines: Sequence[Line]) -> Iterator[str]:
    """The header is the first line that is about as wide as the table. Narrower ones above it are its notes."""
    widths = [sum(map(bool, line.cells)) for line in lines[:_HEADER_WITHIN]]
    wide = (index for index, width in enumerate(widths) if width >= max(2, 0.6 * max(widths)))
    index = next(wide, len(lines))
    if index >= len(lines) - 1:
        index = len(lines)
    if notes := [" ".join(filter(None, line.cells)) for line in lines[:index]]:
        yield literal("\n\n".join(notes))
    for _, cells in lines[index + 1 :]:
        facts = [(name, cell) for name, cell in zip_longest(lines[index].cells, cells, fillvalue="") if cell]
        if len(facts) == 1:
            yield literal(facts[0][1])
        elif cells != lines[index].cells:
            subject = next((cell for _, cell in facts if any(map(str.isalpha, cell))), facts[0][1])
            listed = (
                literal(" ".join(f"- {name}: {cell}".split() if name else ["-", *cell.split()])) for name, cell in facts
            )
            yield f"{heading(subject[:80], 2)}\n\n" + "\n".join(listed)
