"""Cursor-based pagination for the console's lists."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic import Field

from core.base.schema import Frozen

Item = TypeVar("Item")


class Paged(Frozen):
    """A query for a list that is read a page at a time. A page's `next` is the next query's `after`."""

    limit: int = Field(default=30, ge=1, le=200)

    def cut(self, items: Sequence[Item], cursor: Callable[[Item], object]) -> tuple[Sequence[Item], object]:
        """Returns one page and its `next` cursor. Pass up to `limit + 1` items: an extra one means that more follow."""
        page = items[: self.limit]
        return page, cursor(page[-1]) if len(items) > self.limit else None
