"""The files that make a desk behave as it does. Their hash is its version."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from core.base.errors import ConfigError
from core.files.text_file import files_in

Contents = Mapping[str, bytes]
"""The content of each file, keyed by its path within the desk's folder."""

_FOLDERS = ("intents", "flows", "agents", "tools", "prompts", "wording")


def versioned_files(folder: Path) -> list[Path]:
    """Returns the files that make up a version, which exclude `.env`, `data/` and the documents."""
    labelled = (file for file in files_in(folder / "calibration") if file.stem.lower() == "routing")
    return [*folder.glob("desk.yaml"), *(file for name in _FOLDERS for file in files_in(folder / name)), *labelled]


def read_contents(folder: Path) -> Contents:
    try:
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in versioned_files(folder)}
    except OSError as error:
        problem, file = error.strerror or "It can't be read", Path(error.filename or folder)
        raise ConfigError(problem, fix="Check its path and permissions.", file=file) from error


def version_of(contents: Contents) -> str:
    digest = hashlib.sha256()
    for name in sorted(contents):
        digest.update(name.encode(errors="surrogateescape") + b"\0" + contents[name] + b"\0")
    return digest.hexdigest()[:12]
