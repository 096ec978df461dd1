"""Lists all tables, for work that must not miss one. SQLModel knows only those whose modules have been imported."""

from importlib import import_module

from sqlalchemy import Table
from sqlmodel import SQLModel

_MODULES = ("store", "account_tables", "sources")


def every_table() -> list[Table]:
    """Returns every table, each after the tables that it refers to."""
    for module in _MODULES:
        import_module(f"{__package__}.{module}")
    return SQLModel.metadata.sorted_tables


def rows_at_once(table: Table) -> int:
    """Returns how many rows to copy or delete at a time. A row of `files` may hold megabytes."""
    return 4 if table.name == "files" else 200
