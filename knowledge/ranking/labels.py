"""Questions labelled with the documents that answer them."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

from core.base.schema import Frozen
from core.files.text_file import files_in
from core.text.rows import ROW_SUFFIXES, read_rows

_ALIASES = {"text": ("question", "query", "问题"), "relevant": ("documents", "document", "相关文档", "文档")}


def _as_ids(value: object) -> object:
    """A table's cell lists them with `;` or `|` between."""
    return (
        [name.strip() for name in re.split("[;；|\n]", value) if name.strip()]
        if isinstance(value, str)
        else value or ()
    )


class Labelled(Frozen):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    relevant: Annotated[tuple[str, ...], BeforeValidator(_as_ids)]
    """Document IDs or scopes. Empty if nothing answers it."""


def read_labelled(file: Path) -> dict[int, Labelled]:
    return read_rows(file, Labelled, _ALIASES)


def calibration_files(desk: Path) -> list[Path]:
    return [file for file in files_in(desk / "calibration", *ROW_SUFFIXES) if file.stem.lower() == "retrieval"]


def read_calibration(desk: Path) -> list[Labelled]:
    return [row for file in calibration_files(desk) for row in read_labelled(file).values()]
