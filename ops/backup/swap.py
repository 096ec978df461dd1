"""Replaces a desk's files with those from a backup, and keeps the replaced files."""

import filecmp
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ops.backup.contents import DATA, DATABASE, READ_BY_A_DESK, SECRETS, SIDE_FILES, files_of, is_backed_up


@dataclass(frozen=True)
class FileSwap:
    """The moves that put unpacked files in place.

    It moves whole entries of the desk's folder and of its `data/`, so it never writes through a symbolic link in them.
    """

    desk: Path
    unpacked: Path
    outgoing: list[str]
    incoming: list[str]

    @classmethod
    def plan(cls, desk: Path, unpacked: Path) -> "FileSwap":
        """Plans the moves. Unchanged entries, existing secrets and files that are not the desk's stay in place."""
        held = [name for name in _entries(unpacked) if name not in SECRETS]
        own = [name for name in _entries(desk) if name in (*held, *READ_BY_A_DESK) or _is_state(name)]
        differing = [name for name in sorted({*held, *own}) if not _is_same(desk, unpacked, name)]
        incoming = [name for name in differing if name in held]
        incoming += [name for name in SECRETS if name in _entries(unpacked) and name not in _entries(desk)]
        outgoing = [name for name in differing if name in own]
        side_files = [
            name + end for name in {*outgoing, *incoming} for end in SIDE_FILES if name.startswith(f"{DATA}/")
        ]
        return cls(desk, unpacked, outgoing + sorted(set(side_files) & set(_entries(desk))), incoming)

    @contextmanager
    def made(self, kept: Path) -> Iterator[None]:
        """Makes the moves, putting replaced files in `kept`. They are undone if a move or the `with` block fails."""
        moves = [(self.desk / name, kept / name) for name in self.outgoing]
        moves += [(self.unpacked / name, self.desk / name) for name in self.incoming]
        with ExitStack() as undoing:
            for source, target in moves:
                target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                shutil.move(source, target)
                undoing.callback(shutil.move, target, source)
            yield
            undoing.pop_all()


def _entries(folder: Path) -> list[str]:
    found = [*folder.glob("*"), *folder.glob(f"{DATA}/*")]
    return [name for path in found if (name := path.relative_to(folder).as_posix()) != DATA]


def _is_state(name: str) -> bool:
    return name == f"{DATA}/{DATABASE}" or (name.startswith(f"{DATA}/") and is_backed_up(name))


def _is_same(desk: Path, unpacked: Path, entry: str) -> bool:
    names = list(files_of(desk, entry))
    if entry.startswith(f"{DATA}/") or not names or names != list(files_of(unpacked, entry)):
        return False
    return all(filecmp.cmp(desk / name, unpacked / name, shallow=False) for name in names)
