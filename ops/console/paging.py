"""Cursor-based pagination for the console's lists."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from pydantic import Field

from core.base.schema import Frozen

Item = TypeVar("Item")
_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


class Paged(Frozen):
    """A query for a list that is read a page at a time. A page's `next` is the next query's `after`."""

    limit: int = Field(default=30, ge=1, le=200)

    def cut(self, items: Sequence[Item], cursor: Callable[[Item], object]) -> tuple[Sequence[Item], object]:
        """Returns one page and its `next` cursor. Pass up to `limit + 1` items: an extra one means that more follow."""
        page = items[: self.limit]
        return page, cursor(page[-1]) if len(items) > self.limit else None


class PagedByTime(Paged):
    """A query for a list that runs from the newest item back. Its cursors are made by `time_cursor`."""

    after: str | None = Field(default=None, pattern=r"^[0-9]{1,17}-[a-z0-9]+$")

    @property
    def older_than(self) -> tuple[datetime, str] | None:
        """The time and the ID of the previous page's last item."""
        ticks, _, last_id = (self.after or "").partition("-")
        return (_EPOCH + int(ticks) * _TICK, last_id) if self.after else None


def time_cursor(at: datetime, item_id: str) -> str:
    return f"{(at - _EPOCH) // _TICK}-{item_id}"
