"""Lists the sections that customers chose, and saves which section answers a question as a calibration row."""

import json
from collections import Counter
from pathlib import Path

from filelock import FileLock

from adapters.store.repositories.section_choices import SectionChoiceStore
from core.base.errors import ConfigError
from core.base.schema import Frozen
from core.desk.desk import DeskFiles
from core.desk.knowledge import Knowledge, Passage
from core.files.text_file import read_text
from knowledge.ranking.labels import Labelled, read_labelled
from knowledge.ranking.precedents import wording_of
from ops.gaps.labels import replace_file

CALIBRATION = "calibration/retrieval.jsonl"
_MOST_CHOICES = 2000


class SectionChoice(Frozen):
    trace_id: str
    text: str
    scope: str
    count: int
    passage: Passage


async def unconfirmed_choices(store: SectionChoiceStore, knowledge: Knowledge) -> list[SectionChoice]:
    """Returns each pair of a question and a section that still exists once, the most frequent first."""
    rows = await store.waiting(_MOST_CHOICES)
    latest = {(row.text, row.scope): row.trace_id for row in reversed(rows)}
    return [
        SectionChoice(trace_id=latest[text, scope], text=text, scope=scope, count=count, passage=passages[0])
        for (text, scope), count in Counter((row.text, row.scope) for row in rows).most_common()
        if (passages := knowledge.passages([scope]))
    ]


def write_mark(desk: DeskFiles, mark: Labelled) -> None:
    """Adds the row, in place of any earlier one for the same question."""
    file, wording = desk.folder / CALIBRATION, wording_of(desk.fold(mark.text))
    try:
        (data := desk.folder / "data").mkdir(exist_ok=True)
        with FileLock(data / "labelling.lock"):
            rows = read_labelled(file) if file.exists() else {}
            lines = read_text(file).split("\n") if rows else []
            kept = [lines[number - 1] for number, row in rows.items() if wording_of(desk.fold(row.text)) != wording]
            replace_file(
                file, "".join(f"{line}\n" for line in (*kept, json.dumps(mark.model_dump(), ensure_ascii=False)))
            )
    except OSError as error:
        file = Path(error.filename or desk.folder)
        raise ConfigError(f"It can't be written: {error.strerror}", fix="Check its permissions.", file=file) from error
