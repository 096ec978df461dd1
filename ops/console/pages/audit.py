"""The audit log page, which shows who changed or viewed what."""

from pydantic import Field

from adapters.store.repositories.audit import find_entries
from ops.console.page import Found, Lookup, Page, Tab
from ops.console.paging import Paged
from ops.console.visit import Visit


class _Search(Paged):
    actor_name: str | None = None
    subject: str | None = None
    after: int | None = Field(default=None, ge=0, lt=2**63)


async def _entries(visit: Visit) -> Found:
    asked = visit.query(_Search)
    equal = asked.model_dump(include={"actor_name", "subject"}, exclude_none=True)
    found = await find_entries(visit.store.database, equal, asked.after, asked.limit + 1)
    entries, cursor = asked.cut(found, lambda entry: entry.id)
    return {"entries": [entry.model_dump(exclude={"key"}) for entry in entries], "next": cursor}


PAGE = Page(
    Tab("audit", 90, "M12 3l7 3v6c0 4-3 7.5-7 9-4-1.5-7-5-7-9V6zM9 12l2 2 4-4"),
    lookups=[Lookup("read_audit", "/audit", _entries, "audit.html")],
)
