"""The audit log page, which shows who changed or viewed what."""

import re
from typing import Literal

from pydantic import Field

from adapters.store.repositories.audit import find_entries
from ops.console.page import Found, Lookup, Page, Tab
from ops.console.paging import Paged
from ops.console.visit import Visit

_VIEWS_BELOW_ACTS = 10
_DETAIL_NAME = re.compile(r"(?:^| )([a-z_]+)(?:=|(?<=refused): )")


class _Search(Paged):
    actor_name: str | None = None
    subject: str | None = None
    action: str | None = None
    show: Literal["acts", "views", "all"] | None = None
    after: int | None = Field(default=None, ge=0, lt=2**63)


async def _entries(visit: Visit) -> Found:
    """Finds a page of entries. By default a program gets all of them, and a person gets acts and then a few views."""
    asked, database = visit.query(_Search), visit.store.database
    equal = asked.model_dump(include={"actor_name", "subject", "action"}, exclude_none=True)
    show = asked.show or ("all" if visit.through == "api" or asked.action else "acts")
    views = None if show == "all" else show == "views"
    found = await find_entries(database, equal, asked.after, asked.limit + 1, views=views)
    entries, cursor = asked.cut(found, lambda entry: entry.id)
    page = {"entries": [entry.model_dump(exclude={"key"}) for entry in entries], "next": cursor, "show": show}
    if show == "acts" and not (asked.show or asked.after):
        return page | {"views": await find_entries(database, equal, None, _VIEWS_BELOW_ACTS, views=True)}
    return page


def _details(detail: str) -> list[tuple[str, str]]:
    """Splits an entry's detail into its `name=value` pairs. Text before the first pair has an empty name."""
    parts = ["", *_DETAIL_NAME.split(detail)]
    return [(name, value) for name, value in zip(parts[::2], parts[1::2], strict=True) if value not in ("", "-")]


PAGE = Page(
    Tab("audit", 90, "M12 3l7 3v6c0 4-3 7.5-7 9-4-1.5-7-5-7-9V6zM9 12l2 2 4-4"),
    lookups=[Lookup("read_audit", "/audit", _entries, "audit.html", {"details": _details, "views": ()}, query=_Search)],
)
