"""For work that must miss no table. SQLModel knows only of those whose modules have been imported."""

from importlib import import_module

from sqlalchemy import Table
from sqlmodel import SQLModel

_MODULES = ("store", "account_tables", "sources")


def every_table() -> list[Table]:
    """Each comes after those that it refers to."""
    for module in _MODULES:
        import_module(f"{__package__}.{module}")
    return SQLModel.metadata.sorted_tables


def rows_at_once(table: Table) -> int:
    """A batch that is quick to write and small to hold. A file may be megabytes."""
    return 4 if table.name == "files" else 200
