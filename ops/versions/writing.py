"""Puts a stored version's files on disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from core.desk.contents import Contents
from core.errors import Mistake


def write_over(folder: Path, held: Contents, wanted: Contents) -> None:
    """Touches only the files that differ."""
    with _explained(folder):
        for name in held.keys() - wanted.keys():
            (folder / name).unlink(missing_ok=True)
        for name, content in wanted.items():
            if held.get(name) != content:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)


def write_copy(copy: Path, contents: Contents) -> None:
    """The folder appears whole or not at all, even if another process is making it too."""
    with _explained(copy):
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
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix, file = "Check its permissions and the free space.", Path(error.filename or folder)
        raise Mistake(f"It can't be written: {error.strerror}", fix=fix, file=file) from error
