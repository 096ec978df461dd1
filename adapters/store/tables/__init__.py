"""The database's tables. A change to one needs a migration, and a test checks that the two agree.

SQLModel knows only the tables whose modules have been imported, so every module of this package is imported here.
"""

from sqlalchemy import Table
from sqlmodel import SQLModel

from adapters.store.tables import accounts, conversations, gaps, knowledge, operations, staff, tools, versions

__all__ = ["accounts", "conversations", "gaps", "knowledge", "operations", "staff", "tools", "versions"]


def all_tables() -> list[Table]:
    """Returns every table, each after the tables that it refers to."""
    return SQLModel.metadata.sorted_tables


def batch_size(table: Table) -> int:
    """Returns how many rows to copy or delete at a time. A row of `files` may hold megabytes."""
    return 4 if table.name == "files" else 200
