"""Puts a stored version's files on disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from core.desk.contents import Contents
from core.errors import Mistake


def write_over(folder: Path, held: Contents, wanted: Contents) -> None:
    """Changes a folder's files from `held` to `wanted`, touching only those that differ."""
    with _reporting_write_errors(folder):
        for name in held.keys() - wanted.keys():
            (folder / name).unlink(missing_ok=True)
        for name, content in wanted.items():
            if held.get(name) != content:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)


def write_copy(copy: Path, contents: Contents) -> None:
    """Creates the folder atomically, even if another process is creating it at the same time."""
    with _reporting_write_errors(copy):
        copy.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=copy.parent) as scratch:
            (draft := Path(scratch) / "files").mkdir()
            write_over(draft, {}, contents)
            try:
                draft.rename(copy)
            except OSError:
                if not copy.is_dir():
                    raise


@contextmanager
def _reporting_write_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix, file = "Check its permissions and the free space.", Path(error.filename or folder)
        raise Mistake(f"It can't be written: {error.strerror}", fix=fix, file=file) from error
