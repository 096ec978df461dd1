"""The base class of immutable values, and a list type that also accepts a single item."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

T = TypeVar("T")


class Frozen(BaseModel):
    """An immutable value. Unknown fields are errors, so a typo in a desk file is caught."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, or one item without the brackets."""
