"""Lists the messages that the router was unsure about, and saves staff's labels for them to the desk's files."""

import json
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


def write_label(desk: DeskFiles, label: Example) -> None:
    """Writes a label to both the examples and the calibration file.

    Training uses the duplicated row once, and tests on it only while it is held out.
    """
    try:
        (data := desk.folder / "data").mkdir(exist_ok=True)
        with FileLock(data / "labelling.lock"):
            contents = {file: _with(label, file, desk) for file in (desk.folder / EXAMPLES, desk.folder / CALIBRATION)}
            for file, content in contents.items():
                replace_file(file, content)
    except OSError as error:
        file = Path(error.filename or desk.folder)
        raise ConfigError(f"It can't be written: {error.strerror}", fix="Check its permissions.", file=file) from error


def _with(label: Example, file: Path, desk: DeskFiles) -> str:
    """Returns the file's content with the label added. A row with the same text is dropped, as is any code fence."""
    lines, rows = (read_text(file).split("\n"), read_labelled(file, desk.intents)) if file.exists() else ([], {})
    kept = [lines[number - 1] for number, row in rows.items() if desk.fold(row.text) != desk.fold(label.text)]
    return "".join(f"{line}\n" for line in (*kept, json.dumps(label.model_dump(), ensure_ascii=False)))


def replace_file(file: Path, content: str) -> None:
    file.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=file.parent) as hidden:
        (whole := Path(hidden, file.name)).write_text(content, encoding="utf-8", errors="replace")
        whole.replace(file)
