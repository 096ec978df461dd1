"""A desk's environment variables, from its `.env` and the process."""

import os
from collections.abc import Mapping
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from core.files.text_file import read_text


def environment(folder: Path) -> Mapping[str, str]:
    """Returns the desk's `.env` variables, overridden by the process's. An empty variable counts as unset."""
    file = folder / ".env"
    written = dotenv_values(stream=StringIO(read_text(file)), interpolate=False) if file.is_file() else {}
    return {name: value.strip() for name, value in {**written, **os.environ}.items() if value and value.strip()}


def variables_under(prefix: str, variables: Mapping[str, str]) -> dict[str, str]:
    return {name.removeprefix(prefix).lower(): value for name, value in variables.items() if name.startswith(prefix)}
