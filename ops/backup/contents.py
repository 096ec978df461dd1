"""Which of a desk's files a backup holds. Paths are from the desk's folder."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

BACKUPS = "backups"
DATA = "data"
DATABASE = "frontdesk.db"
SECRETS = (".env", f"{DATA}/link-secret")
SIDE_FILES = ("-wal", "-shm", "-journal")
READ_BY_A_DESK = (
    *("desk.yaml", "intents", "flows", "agents", "tools", "prompts", "wording"),
    *("docs", "calibration", "scenarios"),
)

# Each is stored under a digest of what it was made from, so an old one does no harm and a missing one is made again.
_DERIVED = ("routing", "choices", "versions", "knowledge.npz")


def belongs(name: str) -> bool:
    """Whether a backup holds it as a file. Secrets are held only on request, and the database apart."""
    parts = PurePosixPath(name).parts
    if not parts or parts[0] in ("/", BACKUPS) or name in SECRETS or "/".join(parts) != name:
        return False
    if any(part.startswith(".") or part.endswith(".env") or part == "__pycache__" for part in parts):
        return False
    if parts[0] == DATA and parts[1:]:
        return parts[1] not in (*_DERIVED, DATABASE) and not name.endswith((".lock", *SIDE_FILES))
    return True


def files_of(desk: Path, within: str = "", above: frozenset[Path] = frozenset()) -> Iterator[str]:
    """Links are followed, as the desk follows them, though not in a circle nor to its secrets."""
    path = desk / within
    if path.is_file():
        if not (path.is_symlink() and path.resolve() in {(desk / secret).resolve() for secret in SECRETS}):
            yield within
    elif path.is_dir() and (real := path.resolve()) not in above:
        for inner in sorted(path.iterdir()):
            if belongs(name := inner.relative_to(desk).as_posix()):
                yield from files_of(desk, name, above | {real})
