from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic import Field

from core.frozen import Frozen

Item = TypeVar("Item")


class Paged(Frozen):
    """A query for a list that is read a page at a time. A page's `next` is the next query's `after`."""

    limit: int = Field(default=30, ge=1, le=200)

    def cut(self, items: Sequence[Item], cursor: Callable[[Item], object]) -> tuple[Sequence[Item], object]:
        """A page and its `next`, from one item more than a page holds."""
        page = items[: self.limit]
        return page, cursor(page[-1]) if len(items) > self.limit else None
