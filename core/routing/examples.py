"""Reads labelled texts from the rows of JSONL and CSV files."""

import logging
import re
from collections.abc import Collection
from pathlib import Path

from pydantic import BaseModel, field_validator

from core.base.errors import ConfigError
from core.files.explain import suggest
from core.files.text_file import files_in
from core.routing.intents import Example
from core.text.folding import plain
from core.text.rows import ROW_SUFFIXES, read_rows
from core.text.scripts import to_simplified

_log = logging.getLogger(__name__)

_HEADINGS = {
    "text": (
        "example",
        "utterance",
        "question",
        "message",
        "sentence",
        "query",
        "文本",
        "例句",
        "问题",
        "问法",
        "句子",
    ),
    "intent": ("label", "category", "意图", "标签", "类别", "分类"),
}
_NO_INTENT = ("", "null", "none", "n/a", "nan")


class _Row(BaseModel):
    text: str
    intent: str | None

    @field_validator("text")
    @classmethod
    def _not_blank(cls, text: str) -> str:
        if not text.strip():
            raise ValueError("it is empty")
        return text.strip()


def read_labelled(file: Path, intents: Collection[str]) -> dict[int, Example]:
    """Returns a file's examples by line number. Names match loosely, so `Order status` means `order_status`."""
    names: dict[str, str | None] = dict.fromkeys(_NO_INTENT) | {_loosely(name): name for name in intents}
    exactly: dict[str, str | None] = {name: name for name in intents}
    examples = {}
    for line, row in read_rows(file, _Row, _HEADINGS).items():
        name = (row.intent or "").strip()
        if name not in exactly:
            exactly[name] = names.setdefault(_loosely(name), name)
        examples[line] = Example(text=row.text, intent=exactly[name])
    return examples


def _loosely(name: str) -> str:
    return re.sub(r"[\s_-]", "", to_simplified(plain(name)).lower().rstrip(".。"))


def read_example_rows(folder: Path, intents: Collection[str]) -> list[Example]:
    examples: list[Example] = []
    known = dict.fromkeys(intents)
    for file in files_in(folder, *ROW_SUFFIXES):
        rows = read_labelled(file, known).values()
        known |= {row.intent: None for row in rows if row.intent}
        examples += rows
    return examples


def read_questions(folder: Path, intents: Collection[str]) -> list[Example]:
    """Returns the real questions in `calibration/routing.*`, except those of an intent that the desk no longer has."""
    questions, unknown = [], set()
    for file in (file for file in files_in(folder, *ROW_SUFFIXES) if file.stem.lower() == "routing"):
        for line, question in read_labelled(file, intents).items():
            if question.intent is None or question.intent in intents:
                questions.append(question)
            elif question.intent not in unknown:
                unknown.add(question.intent)
                problem = f"There is no intent named `{question.intent}`, so its rows are left out"
                _log.warning("%s", ConfigError(problem, fix=suggest(question.intent, intents), file=file, line=line))
    return questions
