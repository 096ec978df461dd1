"""The roles of a table's columns, and `columns.yaml`, in which the lead overrides them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, get_args

import yaml
from filelock import FileLock

from core.base.schema import Frozen
from core.files.yaml_file import YamlFile

ColumnRole = Literal["question", "answer", "category", "public", "private"]
COLUMN_ROLES: tuple[ColumnRole, ...] = get_args(ColumnRole)
ColumnChoices = dict[str, dict[str, ColumnRole]]
"""For each source, a role by the name of a column. A name still fits after a column or a sheet is moved."""

COLUMNS_FILE = "columns.yaml"


class TableSummary(Frozen):
    """How a table was read."""

    name: str = ""
    kind: Literal["faq", "rows", "pairs"]
    columns: dict[str, ColumnRole]
    """A column without a header is named by its letter."""


def read_choices(desk: Path) -> ColumnChoices:
    file = desk / COLUMNS_FILE
    return YamlFile(file).read(ColumnChoices) if file.is_file() else {}


def save_choices(desk: Path, source: str, roles: Mapping[str, ColumnRole]) -> None:
    """Replaces one source's choices. The file is swapped in whole, so that a sync never reads half of it."""
    with FileLock(desk / "data" / "columns.lock"):
        choices = {name: chosen for name, chosen in (read_choices(desk) | {source: dict(roles)}).items() if chosen}
        partial = desk / f".{COLUMNS_FILE}"
        partial.write_text(yaml.safe_dump(choices, allow_unicode=True, sort_keys=False), encoding="utf-8")
        partial.replace(desk / COLUMNS_FILE)
