"""Defines what a backup holds. An archive is a ZIP file with a manifest, the database as a SQLite file, and the desk's
files under `desk/`.
"""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path, PurePosixPath

from pydantic import BaseModel, Field

BACKUPS = "backups"
DATA = "data"
DATABASE = "frontdesk.db"
SIDE_FILES = ("-wal", "-shm", "-journal")
READ_BY_A_DESK = (
    *("desk.yaml", "intents", "flows", "agents", "tools", "prompts", "wording"),
    *("docs", "columns.yaml", "calibration", "scenarios"),
)

# These caches are not backed up. Each is keyed by a digest of its source, so a stale one is harmless and a missing
# one is rebuilt.
_DERIVED = ("routing", "choices", "versions", "knowledge.npz")

MANIFEST, DATABASE_MEMBER, DESK_MEMBER = "manifest.json", "database.sqlite", "desk/"
SECRETS = (".env", f"{DATA}/link-secret")


def is_backed_up(name: str) -> bool:
    """Returns whether a backup includes this path as an ordinary file.

    Secrets and the database do not count: secrets are added only on request, and the database is saved separately.
    """
    parts = PurePosixPath(name).parts
    if not parts or parts[0] in ("/", BACKUPS) or name in SECRETS or "/".join(parts) != name:
        return False
    if any(part.startswith(".") or part.endswith(".env") or part == "__pycache__" for part in parts):
        return False
    if parts[0] == DATA and parts[1:]:
        return parts[1] not in (*_DERIVED, DATABASE) and not name.endswith((".lock", *SIDE_FILES))
    return True


def files_of(desk: Path, within: str = "", above: frozenset[Path] = frozenset()) -> Iterator[str]:
    """Yields the paths to back up. Symbolic links are followed, unless they form a loop or point to a secret."""
    path = desk / within
    if path.is_file():
        if not (path.is_symlink() and path.resolve() in {(desk / secret).resolve() for secret in SECRETS}):
            yield within
    elif path.is_dir() and (real := path.resolve()) not in above:
        for inner in sorted(path.iterdir()):
            if is_backed_up(name := inner.relative_to(desk).as_posix()):
                yield from files_of(desk, name, above | {real})


class ManifestHeader(BaseModel):
    """The part of a manifest that is the same in every release, so that any release can read it."""

    frontdesk: str = Field(pattern=r"^[0-9]{1,6}(\.[0-9]{1,6})*[\w.+-]{0,40}$")


class Manifest(ManifestHeader):
    made_at: datetime
    rows: int
    files: list[str]
