"""Reads the audit log a page at a time, newest first."""

from collections.abc import Mapping, Sequence

from sqlmodel import col, select

from adapters.store.database import Database
from adapters.store.staff_tables import AuditRow


async def find_entries(
    database: Database, equal: Mapping[str, str], below: int | None, most: int
) -> Sequence[AuditRow]:
    """Returns a page of entries, newest first, whose columns match `equal` and whose ID is less than `below`."""
    query = select(AuditRow).filter_by(**equal).order_by(col(AuditRow.id).desc()).limit(most)
    if below is not None:
        query = query.where(col(AuditRow.id) < below)
    return await database.read(lambda session: session.exec(query).all())
