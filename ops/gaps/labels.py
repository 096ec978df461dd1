"""Lists the messages that the router was unsure about, and saves staff's labels for them to the desk's files."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from adapters.store.repositories.gaps import UnsureRoutingStore
from adapters.store.tables.gaps import UnsureRoutingRow
from core.base.errors import ConfigError
from core.base.schema import Frozen
from core.desk.desk import DeskFiles
from core.files.text_file import read_text
from core.routing.examples import read_labelled
from core.routing.intents import Example
from core.routing.result import Candidate, RouteResult

EXAMPLES, CALIBRATION = "intents/labelled.jsonl", "calibration/routing.jsonl"
_MOST_ROUTINGS = 2000
_GUESSES = 3


class UnsureRouting(Frozen):
    trace_id: str
    text: str
    count: int
    guesses: tuple[Candidate, ...]
    out_of_scope: float


async def unlabelled_routings(store: UnsureRoutingStore) -> list[UnsureRouting]:
    """Returns each unlabelled text once, most frequent first and then newest first."""
    alike: dict[str, list[UnsureRoutingRow]] = {}
    for row in await store.waiting(_MOST_ROUTINGS):
        alike.setdefault(row.key, []).append(row)
    return [_unsure(rows[0], len(rows)) for rows in sorted(alike.values(), key=len, reverse=True)]


def _unsure(row: UnsureRoutingRow, count: int) -> UnsureRouting:
    routing = RouteResult.model_validate_json(row.routing)
    guesses = routing.candidates[:_GUESSES]
    return UnsureRouting(
        trace_id=row.trace_id, text=row.text, count=count, guesses=guesses, out_of_scope=routing.out_of_scope
    )


class WrittenLabel(Frozen):
    """A label, with what is needed to undo it."""

    example: Example
    replaced: dict[str, tuple[str, ...]]
    """The lines with the same text that it replaced in each file."""


def write_label(desk: DeskFiles, label: Example) -> WrittenLabel:
    """Writes a label to both the examples and the calibration file, in place of any row with the same text.

    Training uses the duplicated row once, and tests on it only while it is held out.
    """
    replaced, text = {}, desk.fold(label.text)
    with _editing(desk) as files:
        for name, rows in files.items():
            replaced[name] = tuple(line for line, row in rows if desk.fold(row.text) == text)
            rows[:] = [(line, row) for line, row in rows if line not in replaced[name]]
            rows.append((json.dumps(label.model_dump(), ensure_ascii=False), label))
    return WrittenLabel(example=label, replaced=replaced)


def undo_label(desk: DeskFiles, label: WrittenLabel) -> None:
    """Takes a label out of both files, and puts back what it replaced. A row that was changed since is left alone."""
    with _editing(desk) as files:
        for name, rows in files.items():
            if len(others := [(line, row) for line, row in rows if row != label.example]) < len(rows):
                rows[:] = [*others, *((line, label.example) for line in label.replaced[name])]


@contextmanager
def _editing(desk: DeskFiles) -> Iterator[dict[str, list[tuple[str, Example]]]]:
    """Yields each file's rows as pairs of a line and its example, and then writes the lines back."""
    try:
        (data := desk.folder / "data").mkdir(exist_ok=True)
        with FileLock(data / "labelling.lock"):
            files = {name: _rows(desk.folder / name, desk) for name in (EXAMPLES, CALIBRATION)}
            yield files
            for name, rows in files.items():
                replace_file(desk.folder / name, "".join(f"{line}\n" for line, _ in rows))
    except OSError as error:
        file = Path(error.filename or desk.folder)
        raise ConfigError(f"It can't be written: {error.strerror}", fix="Check its permissions.", file=file) from error


def _rows(file: Path, desk: DeskFiles) -> list[tuple[str, Example]]:
    if not file.exists():
        return []
    lines = read_text(file).split("\n")
    return [(lines[number - 1], row) for number, row in read_labelled(file, desk.intents).items()]


def replace_file(file: Path, content: str) -> None:
    file.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=file.parent) as hidden:
        (whole := Path(hidden, file.name)).write_text(content, encoding="utf-8", errors="replace")
        whole.replace(file)
